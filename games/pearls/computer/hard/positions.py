"""Many games of Pearls at once, and the rules that move them all on by a turn.

The last axis of every array runs over the games. Seats are counted from the first to move.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.kit.arrays import Ints
from games.pearls.computer.hard.worlds import Worlds
from games.pearls.rules.cards import COLOURS, VALUES, worth
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View

COLOUR = np.array(COLOURS, np.int8)[:, None]
VALUE = np.array(VALUES, np.int8)[:, None]
NOT_YET = -1  # for `last_turns`

_CARD = np.eye(len(COLOURS), 8, dtype=np.int8).view(np.int64).ravel()  # a byte a colour


class Steps(NamedTuple):
    """One move for each game. All zeros mean a pass."""

    colour: Ints
    taken: Ints
    banked: Ints  # of the colour
    jokers: Ints  # banked

    @staticmethod
    def of(view: View, moves: Sequence[Move]) -> "Steps":
        def step(move: Move) -> tuple[int, ...]:
            if isinstance(move, Take):
                return move.colour, view.row[move.colour], 0, 0
            return (move.colour, 0, move.count, move.jokers) if isinstance(move, Bank) else (0,) * 4

        return Steps(*np.array([step(move) for move in moves], np.int8).T)


class Positions(NamedTuple):
    hands: Ints  # by seat and colour
    shown: Ints  # the part of each hand that everyone knows
    scores: Ints  # so far, by seat
    row: Ints  # by colour
    pile: Ints  # by colour
    left: Ints  # the pile's size
    necklaces: Ints  # a bit for each size on the table
    spares: Ints  # a bit for each size that is there twice
    last_turns: Ints
    bottom: Ints  # where the game's pile begins in `stacked` piles

    @staticmethod
    def of(view: View, worlds: Worlds, bottom: int) -> "Positions":
        """The view's position in each world."""
        assert view.seat is not None
        players, count = view.from_me, len(worlds.piles)

        def everywhere(value: object, kind: type[np.integer] = np.int8) -> Ints:
            return np.array(value, kind)[..., None].repeat(count, axis=-1)

        sizes = set(view.necklaces)
        return Positions(
            hands=np.roll(worlds.hands, -view.seat, axis=0),
            shown=everywhere([player.shown for player in players]),
            scores=everywhere([worth(p.banked) + sum(p.necklaces) for p in players], np.int16),
            row=everywhere(view.row),
            pile=_by_colour(_CARD.take(worlds.piles).sum(axis=1)),
            left=everywhere(view.pile_size),
            necklaces=everywhere(sum(1 << size for size in sizes), np.int16),
            spares=everywhere(sum(1 << n for n in sizes if view.necklaces.count(n) > 1), np.int16),
            last_turns=everywhere(NOT_YET if view.last_turns is None else view.last_turns),
            bottom=bottom + (view.pile_size + 1) * np.arange(count),
        )

    def only(self, games: Ints) -> "Positions":
        return Positions(*(part.take(games, axis=-1) for part in self))

    def play(self, seat: int, steps: Steps, piles: Ints) -> None:
        """In place. `piles` are `stacked`."""
        hands, shown, scores, row, pile, left, necklaces, spares, last_turns, bottom = self
        chosen = (steps.colour == COLOUR).view(np.int8)
        change = chosen * (steps.taken - steps.banked)
        change[0] -= steps.jokers
        hands[seat] += change
        shown[seat] += change
        shown[seat] *= shown[seat] > 0

        left -= np.minimum(left, steps.taken)
        rest = _by_colour(piles.take(bottom + left))
        row += pile - rest - chosen * steps.taken
        pile[:] = rest

        size = steps.banked + steps.jokers
        won = necklaces & np.int16(1) << size
        scores[seat] += VALUE.take(steps.colour) * steps.banked + size * (won > 0)
        necklaces ^= won & ~spares
        spares &= ~won

        ends = (last_turns == NOT_YET) & ((left == 0) | (necklaces == 0))
        last_turns -= last_turns > 0
        last_turns[ends] = len(hands)


def stacked(piles: Ints) -> Ints:
    """For each pile in turn, what its bottom 0, 1, 2... cards hold, a byte a colour."""
    return np.pad(_CARD.take(piles).cumsum(axis=1), ((0, 0), (1, 0))).ravel()


def _by_colour(cards: Ints) -> Ints:
    return np.ascontiguousarray(cards.view(np.int8).reshape(-1, 8).T[: len(COLOURS)])
