"""Normal's network, applied to thousands of turns at once. It gives the very same merits."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from games.kit.arrays import Ints
from games.twelve_days.computer import network, weights
from games.twelve_days.computer.hard import packed
from games.twelve_days.computer.hard.packed import CARDS, LENGTH, LOWEST, MOVES
from games.twelve_days.computer.network import GOING_OUT, MANY, Row

OVERHEAD = 7000  # what a round of array operations costs beyond its size, in moves

_WIDTH = -(-weights.UNITS // 16) * 16  # whole machine vectors are quicker
_BATCH = 2048  # moves judged in one go: their units stay in the processor's cache
_ZEROS = np.zeros((_BATCH, _WIDTH), np.int16)  # several times quicker to compare with than 0


def units_of(rows: Sequence[Row]) -> Ints:
    units = np.array(rows, np.int16).reshape(-1, weights.UNITS)
    return np.pad(units, ((0, 0), (0, _WIDTH - weights.UNITS)))


def paired(first: Sequence[Row], second: Sequence[Row]) -> Ints:
    """Two tables as one, which saves a look-up: row `a * len(second) + b` is their sum."""
    return (units_of(first)[:, None] + units_of(second)).reshape(-1, _WIDTH)


def _stretch(first: int, pairs: int) -> Ints:
    """The NEIGHBOURS rows of a stretch of numbers, added up for every way to hold them."""
    ways = [way[::-1] for way in product(range(MANY + 1), repeat=pairs + 1)]
    rows = [
        [network.neighbours_row(first + pair, way[pair], way[pair + 1]) for pair in range(pairs)]
        for way in ways
    ]
    total: Ints = units_of(network.NEIGHBOURS)[rows].sum(axis=1, dtype=np.int16)
    return total


_LOW, _MIDDLE, _HIGH = _stretch(0, 4), _stretch(4, 4), _stretch(8, 3)
_SIZE_AND_STANCE = paired(network.SIZE, network.STANCE)
# Four numbers of a packed hand, squeezed from four bits each to two.
_SQUEEZED = np.sum(
    [np.minimum(np.arange(16**4) >> 4 * at & 15, MANY) << 2 * at for at in range(4)], axis=0
).astype(np.int32)


class Turns(NamedTuple):
    """Turns to be judged, an element of each array for each."""

    legal: Ints  # from `packed.legal_sets`
    hands: Ints
    sizes: Ints  # of those hands
    positions: Ints
    best: Ints
    tables: Ints  # each turn's `network.table_row`


class Verdicts(NamedTuple):
    """Every legal move of every turn, those of one turn together."""

    turns: Ints
    moves: Ints
    merits: Ints
    starts: Ints  # where each turn's moves begin

    def best_moves(self) -> Ints:
        """For each turn. Of equals, the first."""
        moves: Ints = -np.maximum.reduceat((self.merits << 8) - self.moves, self.starts) & 255
        return moves


@cache
def stance_rows(players: int) -> Ints:
    """By position and move, if the move goes on top of the trick."""
    pairs = product(range(players), MOVES)
    rows = [network.stance_row(move, position, players) if move else 0 for position, move in pairs]
    return np.array(rows).reshape(players, -1)


class Judge:
    def __init__(self, players: int) -> None:
        self.work = 0  # moves judged, and overheads: the measure of a search's budget
        self._stances = stance_rows(players)

    def verdicts(self, turns: Turns) -> Verdicts:
        owners, moves = packed.listed(turns.legal)
        self.work += len(moves)
        rest = turns.hands.take(owners) - CARDS.take(moves)
        sizes = turns.sizes.take(owners) - LENGTH.take(moves)
        stances = self._stances.take((turns.positions * len(MOVES)).take(owners) + moves)
        stances *= LOWEST.take(moves) <= turns.best.take(owners)
        held = _SQUEEZED.take(rest & 0xFFFF) | _SQUEEZED.take(rest >> 16 & 0xFFFF) << 8
        held |= _SQUEEZED.take(rest >> 32) << 16
        facts = (
            (_LOW, held & 0x3FF),
            (_MIDDLE, held >> 8 & 0x3FF),
            (_HIGH, held >> 16),
            (_SIZE_AND_STANCE, sizes * len(network.STANCE) + stances),
        )
        sums = np.empty(len(moves), np.uint32)
        for start in range(0, len(moves), _BATCH):
            batch = slice(start, start + _BATCH)
            units = turns.tables.take(owners[batch], axis=0)
            for table, rows in facts:
                units += table.take(rows[batch], axis=0)
            np.maximum(units, _ZEROS[: len(units)], out=units)
            # Added as pairs, the even and the odd units each stay in their half of the sum.
            sums[batch] = np.einsum("mu->m", units.view(np.uint32))
        halves = sums.view(np.uint16).astype(np.int64)
        merits = halves[::2] - halves[1::2]
        merits[rest == 0] = GOING_OUT
        starts = np.ones(len(owners), np.bool_)
        starts[1:] = owners[1:] != owners[:-1]
        return Verdicts(owners, moves, merits, np.flatnonzero(starts))
