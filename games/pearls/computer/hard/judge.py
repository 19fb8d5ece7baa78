"""Normal's judgement, applied to thousands of games at once.

An array of options has a row for each and a column for each game. The options are to take each
colour, to bank it whole, and to bank it fitted to the best necklace that it can reach.
"""

from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.kit.arrays import Flags, Floats, Ints
from games.pearls.computer import TIE_BREAK, Model
from games.pearls.computer.features import stage_of
from games.pearls.computer.hard import hands
from games.pearls.computer.hard.hands import KEY, best_necklace
from games.pearls.computer.hard.positions import COLOUR, NOT_YET, VALUE, Positions, Steps
from games.pearls.rules.cards import COLOURS, COPIES, HAND_LIMIT

ABSENT = np.float32(-1000)  # added to the merit of an option that is not there
OVERHEAD = 1000  # what a round of array operations costs beyond its size, in moves

_NO_ROOM = np.int8(2 * HAND_LIMIT)  # more cards than any hand can take
_THIRD = np.float32(1 / 3)
_JOKER = (COLOUR == 0).view(np.int8)
_PEARL = 1 - _JOKER
_APPEAL = (2 + np.maximum(VALUE, 1))[:, None]
_SAME = np.eye(len(COLOURS), dtype=np.int8)[:, :, None]  # by colour, then the option's colour
_OPTIONS = np.arange(3 * len(COLOURS), dtype=np.int8)[:, None]


class Options(NamedTuple):
    merits: Floats  # only the differences within a game mean anything
    taken: Ints
    banked: Ints
    jokers: Ints

    def best(self) -> Steps:
        """Of equals, the first."""
        last, games = _OPTIONS[-1], self.merits.shape[1]
        option = last - ((self.merits == self.merits.max(axis=0)) * (last - _OPTIONS)).max(axis=0)
        cells = option.astype(np.int64) * games + np.arange(games)
        return Steps(option % len(COLOURS), *(part.take(cells) for part in self[1:]))


class Judge:
    """A model's weights, with those of the hand worked out for every hand beforehand."""

    def __init__(self, model: Model, players: int) -> None:
        self.weights = {name: np.array(by_stage, np.float32) for name, by_stage in model.items()}
        self.shapes, self.reaches = self._weighed(hands.SHAPES), self._weighed(hands.REACHES)
        self.stages = np.array([stage_of(left, players) for left in range(sum(COPIES))])
        self.work = 0  # moves made, and overheads: the measure of a search's budget

    def options(self, games: Positions, seat: int) -> Options:
        self.work += OVERHEAD + len(games.left)
        turn = TurnOptions(self, games, seat)
        parts: Iterable[Any] = zip(turn.takes(), turn.banks(), strict=True)
        return Options(*(np.concatenate(part) for part in parts))

    def _weighed(self, tables: dict[str, Floats]) -> Floats:
        """By stage, and then as in the tables."""
        return reduce(np.add, (np.outer(self.weights[name], tables[name]) for name in tables))


class TurnOptions:
    """One turn in every game, with the features of `features.Observer`."""

    def __init__(self, judge: Judge, games: Positions, seat: int) -> None:
        self._judge, self._games = judge, games
        self._stage = judge.stages.take(games.left)
        self._last_round = games.last_turns != NOT_YET
        self._hand = hand = games.hands[seat]
        self._key = (hand * KEY).sum(axis=0, dtype=np.int32)
        self._room = HAND_LIMIT - _total(hand)
        unseen = games.pile + _total(games.hands - games.shown) - (hand - games.shown[seat])
        self._prospects = unseen * _PEARL * (np.float32(5) / np.maximum(_total(unseen), 1))

        rival = (seat + 1) % len(games.hands)
        self._rival, self._rival_room = games.shown[rival], HAND_LIMIT - _total(games.hands[rival])
        self._rival_longest = self._rival[1:].max(axis=0)
        self._rival_reach = best_necklace(games.necklaces, self._rival_longest + self._rival[0])

    def takes(self) -> Options:
        games, hand, rival, rival_room = self._games, self._hand, self._rival, self._rival_room
        taken = games.row * ((games.row <= self._room) & ~self._last_round)
        denied = taken * (taken <= rival_room)
        longest = np.maximum(self._rival_longest, (rival + denied) * _PEARL)
        with_denied = best_necklace(games.necklaces, longest + rival[0] + denied * _JOKER)
        rest_of_row = games.row[:, None] * (1 - _SAME)
        for_me, matches = _left_in_row(rest_of_row, hand[:, None], self._room - taken)
        ends_game = (taken >= games.left) & (taken > 0)

        merits = self._hands(self._key + taken * KEY, ends_game, games.necklaces)
        merits += self._weigh(
            prospects=self._prospects * (hand == 0),
            prospects_by_length=self._prospects * taken,
            taken=taken,
            big_take=taken * taken * _THIRD,
            ends_game=ends_game,
            denied_cards=denied,
            denied_value=denied * VALUE,
            denied_match=rival * (denied > 0),
            denied_reach=with_denied - self._rival_reach,
            rival_room=rival_room * _THIRD,
            fresh_for_rival=taken * rival_room * _THIRD,
            left_for_rival=_left_in_row(rest_of_row, rival[:, None], rival_room)[0],
            left_for_me=for_me,
            matches_left=matches,
        )
        none = np.zeros_like(taken)
        return Options(merits + ABSENT * (taken == 0), taken, none, none)

    def banks(self) -> Options:
        games, hand, necklaces = self._games, self._hand, self._games.necklaces
        pearls, held = hand * _PEARL, hand > 0
        reach = best_necklace(necklaces, pearls + hand[0]) * held
        fitted = np.minimum(pearls, reach)
        # To bank the jokers "whole" means one joker, a waiting move. In the last round it means a
        # pass.
        banked = np.array([pearls, fitted])
        jokers = np.array([_JOKER * (held & ~self._last_round), reach - fitted])
        there = np.array([held | _JOKER.view(np.bool_) & self._last_round, reach > 0])

        size, value = banked + jokers, banked * VALUE
        bit = necklaces & np.int16(1) << size
        won = size * (bit > 0)
        last_of_its_size = bit & ~games.spares > 0
        rival_reach = self._rival_reach
        cut = rival_reach - best_necklace(necklaces, rival_reach - (rival_reach > 0))
        rest = hand[:, None, None] - _SAME[:, None] * banked
        rest[0] -= jokers
        for_me, matches = _left_in_row(games.row[:, None, None], rest, self._room + size)

        keys = self._key - banked * KEY - jokers
        merits = self._hands(keys, last_of_its_size & (bit == necklaces), np.zeros_like(necklaces))
        merits += self._weigh(
            prospects=-self._prospects * (banked == hand),
            prospects_by_length=-self._prospects * banked,
            banks=np.float32(1),
            banked=value,
            wins_necklace=won > 0,
            necklace=won,
            last_of_its_size=last_of_its_size,
            rival_reach_cut=cut * (last_of_its_size & (won == rival_reach)),
            left_for_rival=_left_in_row(games.row, self._rival, self._rival_room)[0],
            left_for_me=for_me,
            matches_left=matches,
        )
        if self._last_round.any():
            gain = 2 * value + won - size * np.float32(TIE_BREAK)
            merits = np.where(self._last_round, gain, merits)
        options = merits + ABSENT * ~there, np.zeros_like(banked), banked, jokers
        return Options(*(part.reshape(-1, hand.shape[1]) for part in options))

    def _weigh(self, **features: NDArray[Any] | np.float32) -> Floats:
        weights = self._judge.weights
        terms = (weights[name].take(self._stage) * value for name, value in features.items())
        total: Floats = next(terms)
        for term in terms:
            total += term
        return total

    def _hands(self, keys: Ints, ends_game: Flags, necklaces_after: Ints) -> Floats:
        """The merits of the hands that the options leave."""
        shapes, reaches, stage = self._judge.shapes, self._judge.reaches, self._stage
        numbers = hands.NUMBER.take(keys).astype(np.int64)
        first = stage * reaches.shape[1] + hands.necklace_set(self._games.necklaces)
        merits: Floats = shapes.take(stage * shapes.shape[1] + numbers)
        merits += reaches.take(first + hands.REACH_AT.take(numbers))

        cells = np.flatnonzero(ends_game)
        if len(cells):
            games, hand = cells % len(stage), hands.HANDS.take(numbers.take(cells), axis=1)
            best = best_necklace(necklaces_after.take(games), hand[1:] + hand[0])
            worths = hand[1:] * VALUE[1:]
            score = (2 * worths + best).max(axis=0) - _total(worths)
            merits.ravel()[cells] += self._judge.weights["last_turn_score"][stage[games]] * score
        return merits


def _total(counts: Ints) -> Ints:
    total: Ints = counts.sum(axis=0, dtype=np.int8)
    return total


def _left_in_row(row: Ints, hand: Ints, room: Ints) -> tuple[Ints, Ints]:
    """The appeal of the best group that fits the hand, and how many that fit match it."""
    fits = (row + _NO_ROOM * (row == 0) <= room).view(np.int8)
    appeal = row * _APPEAL.reshape(-1, *[1] * (row.ndim - 1))
    return ((appeal + hand) * fits).max(axis=0), _total(fits & (hand > 0).view(np.int8))
