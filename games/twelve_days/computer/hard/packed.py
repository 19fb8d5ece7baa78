"""Hands as integers and moves as numbers, so that one array holds thousands of them.

Four bits count each number in a hand, so playing is a subtraction.
"""

from collections.abc import Iterable

import numpy as np

from games.kit.arrays import Flags, Ints
from games.twelve_days.rules.plays import DECK, NUMBERS, PASS, legal_plays


def pack(cards: Iterable[int]) -> int:
    return sum(1 << 4 * (card - 1) for card in cards)


# A move is its index in MOVES. The index of the pass also means that nothing has been led.
MOVES = (*legal_plays(DECK, None), PASS)
NO_LEAD = PASSING = MOVES.index(PASS)
CARDS = np.array([pack(move) for move in MOVES])
LENGTH = np.array([len(move) for move in MOVES])
LOWEST = np.array([move[0] if move else NUMBERS[-1] + 1 for move in MOVES])


def _as_bits(moves: Flags) -> Ints:
    """Sets of moves, a bit for each, in three machine words."""
    padded = np.pad(moves, ((0, 0), (0, 3 * 64 - len(MOVES))))
    return np.packbits(padded, axis=1).view(np.int64)


def _affordable(shift: int) -> Ints:
    """For each way to hold three neighbouring numbers, the moves that need no more of them."""
    held, needed = np.arange(16**3)[:, None], CARDS >> shift
    return _as_bits(np.all([held & 15 << at >= needed & 15 << at for at in (0, 4, 8)], axis=0))


_AFFORDABLE = [(shift, _affordable(shift)) for shift in range(0, 48, 12)]
_ALLOWED = _as_bits(
    np.array(
        [
            [move in allowed for move in MOVES]
            for allowed in (set(legal_plays(DECK, lead or None)) for lead in MOVES)
        ]
    )
)
_ONLY_PASS = _as_bits(np.array([[move == PASS for move in MOVES]]))[0]


def legal_sets(hands: Ints, leads: Ints) -> Ints:
    """The legal moves of each hand, in the form that the functions below take."""
    sets = _ALLOWED.take(leads, axis=0)
    for shift, affordable in _AFFORDABLE:
        sets &= affordable.take(hands >> shift & 0xFFF, axis=0)
    return sets


def can_play(sets: Ints) -> Flags:
    found: Flags = (sets[:, 0] | sets[:, 1] | sets[:, 2] & ~_ONLY_PASS[2]) != 0
    return found


def plays_counted(sets: Ints) -> Ints:
    counts = np.bitwise_count(sets.view(np.uint64)).astype(np.int64)
    total: Ints = counts[:, 0] + counts[:, 1] + counts[:, 2] - (sets[:, 2] & _ONLY_PASS[2] != 0)
    return total


def listed(sets: Ints) -> tuple[Ints, Ints]:
    """Every move of every set, in order: which set it is from, and the move."""
    octets = sets.view(np.uint8).ravel()
    used = np.flatnonzero(octets != 0)  # most are empty, and unpacking is the slow part
    bits = np.flatnonzero(np.unpackbits(octets.take(used)).view(np.bool_))
    places = used.take(bits >> 3) << 3 | bits & 7
    owners = places // (3 * 64)
    return owners, places - owners * (3 * 64)
