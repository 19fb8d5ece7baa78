"""Every possible hand and every set of necklaces, numbered, with their features in tables."""

from collections.abc import Iterator, Sequence

import numpy as np

from games.kit.arrays import Floats, Ints
from games.pearls.computer.features import Features, reach_of, shape_of, span_of, within_reach
from games.pearls.rules.cards import COPIES, HAND_LIMIT, NECKLACES, Cards


def _all_hands(copies: Cards, room: int) -> Iterator[Cards]:
    if not copies:
        yield ()
        return
    for count in range(min(copies[0], room) + 1):
        for rest in _all_hands(copies[1:], room - count):
            yield count, *rest


def _tabulated(rows: Sequence[Features]) -> dict[str, Floats]:
    return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}


_HANDS = list(_all_hands(COPIES, HAND_LIMIT))
HANDS = np.array(_HANDS, np.int8).T.copy()  # by colour, then by the hand's number
SHAPES = _tabulated([shape_of(hand) for hand in _HANDS])
_SPANS, SPAN = np.unique([span_of(hand) for hand in _HANDS], axis=0, return_inverse=True)

# A hand's key is the sum of its cards' keys, so a move changes it by one addition.
_LIMITS = np.minimum(COPIES, HAND_LIMIT) + 1
KEY = np.cumprod([1, *_LIMITS[:-1]], dtype=np.int32)[:, None]
NUMBER = np.zeros(_LIMITS.prod(), np.int16)  # by key
NUMBER[(HANDS * KEY).sum(axis=0)] = np.arange(len(SPAN))

_SMALLEST = min(NECKLACES)
_NECKLACE_SETS = [
    within_reach(tuple(size for size in NECKLACES if sizes << _SMALLEST >> size & 1))
    for sizes in range(2 ** len(set(NECKLACES)))
]
_BEST: Ints = np.array(_NECKLACE_SETS, np.int8)
# By set of necklaces, and within that by span.
REACHES = _tabulated([reach_of(span, best) for best in _NECKLACE_SETS for span in _SPANS.tolist()])
SPAN_COUNT = len(_SPANS)


def necklace_set(necklaces: Ints) -> Ints:
    return necklaces >> _SMALLEST


def best_necklace(necklaces: Ints, cards: Ints) -> Ints:
    """The best that so many cards or fewer would win, or 0."""
    best: Ints = _BEST.take(necklace_set(necklaces) * _BEST.shape[1] + cards)
    return best
