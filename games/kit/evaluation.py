"""Chances of winning, by which moves are reviewed and hints compare them.

Every move meets the same guesses at the hidden cards, and Normal then plays on in every seat, the
mover's too. So a chance means "if everyone plays like Normal from here", and is only a guide
against stronger or weaker players. A shared win is split.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Generic, TypeVar

Move = TypeVar("Move")


@dataclass(frozen=True)
class Estimate:
    """A chance from 0 to 1, or the gap between two, with its standard error."""

    value: float
    error: float

    @staticmethod
    def mean_of(samples: Sequence[float]) -> "Estimate":
        """
        >>> Estimate.mean_of([0.0, 1.0])
        Estimate(value=0.5, error=0.5)
        """
        mean = fmean(samples)
        spread = fmean((sample - mean) ** 2 for sample in samples)
        return Estimate(mean, sqrt(spread / (len(samples) - 1)))


@dataclass(frozen=True)
class Evaluation(Generic[Move]):
    """Each move's share of the wins in independent batches of imagined games.

    All the moves meet the same cards in a batch, so a gap is surer than its two chances.
    """

    batches: Mapping[Move, Sequence[float]]

    def chance(self, move: Move) -> Estimate:
        """The mover's chance to win the whole game. A win shared by two counts as half."""
        return Estimate.mean_of(self.batches[move])

    def gap(self, move: Move, other: Move) -> Estimate:
        """How much more chance `move` has than `other`."""
        pairs = zip(self.batches[move], self.batches[other], strict=True)
        return Estimate.mean_of([one - two for one, two in pairs])

    def ranking(self) -> list[Move]:
        """The best first; equals stay in the order in which they were given."""
        return sorted(self.batches, key=lambda move: -fmean(self.batches[move]))
