"""Plays imagined games forward, fast. Hard spends nearly all of its time here.

Cards are packed integers, and whatever is worked out about a hand is remembered for the rest of
the search. Every imagined player judges by their own hand and the table alone.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from math import inf
from typing import NamedTuple

from games.pearls.cards import HAND_LIMIT, ROW_SIZE, VALUES, worth
from games.pearls.features import (
    HAND,
    STAGES,
    Outlook,
    Shape,
    Span,
    Taking,
    banking,
    reach_of,
    shape_of,
    stage_of,
    taking,
    weigh,
    within_reach,
)
from games.pearls.heuristic import necklace_for
from games.pearls.model import Model
from games.pearls.moves import Bank, Move, Take
from games.pearls.packed import ONE_CARD, Packed, pack, unpack
from games.pearls.unseen import World
from games.pearls.view import View
from games.protocol import Seat

ENDGAME = 2  # from this stage on, a playout runs to the real end

# A move: the cards that it moves, how many it takes (0 for a bank), their value, the necklace won.
Step = tuple[Packed, int, int, int]
PASS: Step = (0, 0, 0, 0)

Scores = list[float]
Shapes = Callable[[Packed], tuple[Shape, Span]]


class Start(NamedTuple):
    """The open part of the position that playouts start from."""

    seat: Seat
    row: Packed
    necklaces: list[int]
    sizes: frozenset[int]
    banked: Scores
    last_turns: int | None


def start_of(view: View) -> Start:
    assert view.seat is not None
    banked: Scores = [worth(p.banked) + sum(p.necklaces) for p in view.players]
    necklaces = list(view.necklaces)
    return Start(
        view.seat, pack(view.row), necklaces, frozenset(necklaces), banked, view.last_turns
    )


def step_of(view: View, move: Move) -> Step:
    match move:
        case Take(colour):
            return view.row[colour] * ONE_CARD[colour], view.row[colour], 0, 0
        case Bank():
            return pack(move.cards), 0, move.value, necklace_for(view, move)
        case _:
            return PASS


def takes_from(row: Packed) -> list[Step]:
    return [(n * card, n, 0, 0) for n, card in zip(unpack(row), ONE_CARD, strict=True) if n]


def banks_from(hand: Packed, best: Sequence[int]) -> list[Step]:
    """Each colour whole, and each colour fitted to the best necklace that it can reach."""
    counts = unpack(hand)
    jokers = counts[0]
    banks = []
    for colour in range(1, len(counts)):
        if count := counts[colour]:
            card, value, necklace = ONE_CARD[colour], VALUES[colour], best[count + jokers]
            banks.append((count * card, 0, count * value, count if best[count] == count else 0))
            if necklace > count:
                banks.append((count * card + necklace - count, 0, count * value, necklace))
            elif 0 < necklace < count:
                banks.append((necklace * card, 0, necklace * value, necklace))
    if necklace := best[jokers]:
        banks.append((necklace, 0, 0, necklace))
    elif jokers and not banks:
        banks.append((1, 0, 0, 0))
    return banks


def last_bank(best: Sequence[int], hand: Packed) -> Step:
    return max(banks_from(hand, best), key=lambda bank: 2 * bank[2] + bank[3], default=PASS)


class Scales:
    """One set of weights at one stage, applied to hands."""

    def __init__(self, weights: Sequence[float], shapes: Shapes) -> None:
        self.for_reach = weights[len(Shape._fields) : len(HAND)]
        self.for_the_rest = weights[len(HAND) :]

        @cache
        def by_shape(hand: Packed) -> tuple[float, Span]:
            shape, span = shapes(hand)
            return weigh(weights, shape), span

        self.by_shape = by_shape


class Appraiser:
    """Values hands, at one stage and with one set of necklaces on the table."""

    def __init__(self, scales: Scales, best: Sequence[int]) -> None:
        self.scales = scales
        by_shape = scales.by_shape
        by_reach = cache(lambda span: weigh(scales.for_reach, reach_of(span, best)))

        @cache
        def value(hand: Packed) -> float:
            for_shape, span = by_shape(hand)
            return for_shape + by_reach(span)

        self.value = value


class QuickPlayer(Appraiser):
    """Makes the move that gains most, counting the hand that it leaves."""

    def __init__(self, scales: Scales, best: Sequence[int]) -> None:
        super().__init__(scales, best)
        self._best = best
        self._banks: dict[Packed, tuple[float, Step, int]] = {}
        for_banking = scales.for_the_rest[len(Taking._fields) :]
        self._banking = cache(lambda value, won: weigh(for_banking, banking(value, won)))

    def choose(
        self, hand: Packed, takes: Sequence[Step], taking_merits: Sequence[float]
    ) -> tuple[float, Step]:
        top, choice, room = self._banks.get(hand) or self._best_bank(hand)
        value = self.value
        for take in takes:
            if take[1] <= room:
                merit = value(hand + take[0]) + taking_merits[take[1]]
                if merit > top:
                    top, choice = merit, take
        return top, choice

    def _best_bank(self, hand: Packed) -> tuple[float, Step, int]:
        top, choice = -inf, PASS
        for bank in banks_from(hand, self._best):
            merit = self.value(hand - bank[0]) + self._banking(bank[2], bank[3])
            if merit > top:
                top, choice = merit, bank
        # Sixteen is one more than fifteen, so the remainder adds up the four-bit counts.
        found = self._banks[hand] = top, choice, HAND_LIMIT - hand % 15
        return found


class Playouts:
    """The memory of one search. `chances` are each colour's share of the unseen cards."""

    def __init__(self, model: Model, players: int, pile_size: int, chances: Sequence[float]):
        self.moves_played = 0
        shapes = cache(lambda hand: shape_of(unpack(hand), chances))
        quick, mover, waiter = (
            [Scales(weights[stage], shapes) for stage in STAGES]
            for weights in (model.quick, model.mover, model.waiter)
        )
        self._stages = [stage_of(left, players) for left in range(pile_size + 1)]
        self._taking = [
            [weigh(quick[stage].for_the_rest, taking(n, left)) for n in range(ROW_SIZE + 1)]
            for left, stage in enumerate(self._stages)
        ]
        self._takes = cache(takes_from)
        # All of these go by the set of necklace sizes that are left.
        self._players = cache(lambda sizes: [QuickPlayer(s, within_reach(sizes)) for s in quick])
        self._last_banks = cache(lambda sizes: cache(partial(last_bank, within_reach(sizes))))
        self._appraisers = cache(
            lambda sizes, stage: [Appraiser(s[stage], within_reach(sizes)) for s in (mover, waiter)]
        )
        self._hand_worth = cache(lambda hand: worth(unpack(hand)))

    def run(self, start: Start, world: World, steps: Sequence[Step], rounds: int) -> list[Scores]:
        """For each first step, every seat's score: final, or as foreseen after `rounds`."""
        bottom = [0, *accumulate(world.pile)]  # the bottom n cards of the pile, packed
        return [self._play(start, list(world.hands), bottom, step, rounds) for step in steps]

    def choose(
        self, hand: Packed, row: Packed, left: int, sizes: frozenset[int]
    ) -> tuple[Step, Outlook]:
        """An imagined player's move, with `left` cards in the pile."""
        player = self._players(sizes)[self._stages[left]]
        merit, step = player.choose(hand, self._takes(row), self._taking[left])
        return step, Outlook(True, merit - player.value(hand))

    def _play(
        self, start: Start, hands: list[Packed], bottom: Sequence[Packed], step: Step, rounds: int
    ) -> Scores:
        me, row, necklaces, sizes, scores, last_turns = start
        necklaces, scores = necklaces.copy(), scores.copy()
        seat, seats, left = me, len(hands), len(bottom) - 1
        stages, takes, taking_merits = self._stages, self._takes, self._taking
        players = self._players(sizes)
        played = 0
        while True:
            cards, taken, value, necklace = step
            if taken:
                hands[seat] += cards
                after = left - taken if left > taken else 0
                row += bottom[left] - bottom[after] - cards
                left = after
            else:
                hands[seat] -= cards
                scores[seat] += value + necklace
                if necklace:
                    necklaces.remove(necklace)
                    if necklace not in necklaces:
                        sizes = frozenset(necklaces)
                        players = self._players(sizes)
            played += 1
            seat = (seat + 1) % seats

            if last_turns is not None:
                last_turns -= 1
            elif left and necklaces:
                stage = stages[left]
                if seat == me and played >= rounds * seats and stage > ENDGAME:
                    self.moves_played += played + seats
                    return self._foresee(hands, scores, me, row, left, sizes)
                step = players[stage].choose(hands[seat], takes(row), taking_merits[left])[1]
                continue
            else:
                last_turns = seats
            if not last_turns:
                self.moves_played += played
                return [score - self._hand_worth(hands[at]) for at, score in enumerate(scores)]
            step = self._last_banks(sizes)(hands[seat])

    def _foresee(
        self,
        hands: Sequence[Packed],
        scores: Scores,
        me: Seat,
        row: Packed,
        left: int,
        sizes: frozenset[int],
    ) -> Scores:
        mover, waiter = self._appraisers(sizes, self._stages[left])
        for seat, hand in enumerate(hands):
            scores[seat] += (mover if seat == me else waiter).value(hand)
        scores[me] += weigh(mover.scales.for_the_rest, self.choose(hands[me], row, left, sizes)[1])
        return scores
