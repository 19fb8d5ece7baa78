"""Every possible hand and every set of necklaces, numbered, with their features in tables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from games.kit.arrays import Floats, Ints
from games.pearls.computer.features import Features, Span, reach_of, shape_of, span_of, within_reach
from games.pearls.rules.cards import COPIES, HAND_LIMIT, NECKLACES, Cards


def _all_hands() -> list[Cards]:
    hands: list[Cards] = [()]
    for copies in COPIES:
        hands = [(*h, n) for h in hands for n in range(min(copies, HAND_LIMIT - sum(h)) + 1)]
    return hands


def _tabulated(features_of: Callable[[Any], Features], items: Sequence[Any]) -> dict[str, Floats]:
    table = np.array([tuple(features_of(item).values()) for item in items], np.float32)
    return {name: table[:, at].ravel() for at, name in enumerate(features_of(items[0]))}


_SMALLEST = min(NECKLACES)
_BEST: Ints = np.array(
    [
        within_reach(tuple(size for size in NECKLACES if sizes << _SMALLEST >> size & 1))
        for sizes in range(2 ** len(set(NECKLACES)))
    ],
    np.int8,
)

# By colour or feature, then by the hand's number.
_HANDS = _all_hands()
HANDS = np.array(_HANDS, np.int8).T.copy()
SHAPES = _tabulated(shape_of, _HANDS)

# A hand's reach with a set of necklaces is at the sum of its REACH_AT and the set's number.
_SPANS: dict[Span, int] = {}
REACH_AT = np.array([_SPANS.setdefault(span_of(hand), len(_SPANS)) for hand in _HANDS])
REACH_AT *= len(_BEST)
REACHES = _tabulated(partial(reach_of, best=list(_BEST.T)), list(_SPANS))

# A hand's key is the sum of its cards' keys, so a move changes it by one addition.
_LIMITS = np.minimum(COPIES, HAND_LIMIT) + 1
KEY = np.cumprod([1, *_LIMITS[:-1]], dtype=np.int32)[:, None]
NUMBER = np.zeros(_LIMITS.prod(), np.int16)  # by key
NUMBER[(HANDS * KEY).sum(axis=0)] = np.arange(len(_HANDS))


def necklace_set(necklaces: Ints) -> Ints:
    return necklaces >> _SMALLEST


def best_necklace(necklaces: Ints, cards: Ints) -> Ints:
    """The best that so many cards or fewer would win, or 0."""
    best: Ints = _BEST.take(necklace_set(necklaces) * _BEST.shape[1] + cards)
    return best
