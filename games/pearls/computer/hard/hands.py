"""Every possible hand and every set of necklaces, numbered, with their features in tables."""

from collections.abc import Iterator

import numpy as np

from games.kit.arrays import Floats, Ints
from games.pearls.computer.features import reach_of, shape_of, within_reach
from games.pearls.rules.cards import COPIES, HAND_LIMIT, NECKLACES, NO_CARDS, Cards


def _all_hands(copies: Cards, room: int) -> Iterator[Cards]:
    if not copies:
        yield ()
        return
    for count in range(min(copies[0], room) + 1):
        for rest in _all_hands(copies[1:], room - count):
            yield count, *rest


def _tabulated() -> tuple[Ints, Floats, Ints]:
    hands = list(_all_hands(COPIES, HAND_LIMIT))
    shapes, spans = zip(*(shape_of(hand, NO_CARDS) for hand in hands), strict=True)
    return np.array(hands, np.int8).T.copy(), np.array(shapes, np.float32).T.copy(), np.array(spans)


# By colour or feature, then by the hand's number. SHAPES has no prospects: they change with play.
HANDS, SHAPES, _SPAN_OF_HAND = _tabulated()
_SPANS, SPAN = np.unique(_SPAN_OF_HAND, return_inverse=True)

# A hand's key is the sum of its cards' keys, so a move changes it by one addition.
_LIMITS = np.minimum(COPIES, HAND_LIMIT) + 1
KEY = np.cumprod([1, *_LIMITS[:-1]], dtype=np.int32)[:, None]
NUMBER = np.zeros(_LIMITS.prod(), np.int16)  # by key
NUMBER[(HANDS * KEY).sum(axis=0)] = np.arange(len(SPAN))

_SMALLEST = min(NECKLACES)
_BEST: Ints = np.array(
    [
        within_reach([size for size in NECKLACES if sizes << _SMALLEST >> size & 1])
        for sizes in range(2 ** len(set(NECKLACES)))
    ],
    np.int8,
)
# By feature, set of necklaces and span.
REACHES = np.array([reach_of(span, list(_BEST.T)) for span in _SPANS.tolist()]).transpose(1, 2, 0)


def necklace_set(necklaces: Ints) -> Ints:
    return necklaces >> _SMALLEST


def best_necklace(necklaces: Ints, cards: Ints) -> Ints:
    """The best that so many cards or fewer would win, or 0."""
    best: Ints = _BEST.take(necklace_set(necklaces) * _BEST.shape[1] + cards)
    return best
