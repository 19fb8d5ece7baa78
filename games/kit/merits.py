"""How the coach finds its reason for preferring one move to another.

Most weights follow a fit to the evaluator (`python -m benchmarks.reasons`). Those of a sure gain,
a tie-break and the start of a last round are chosen. So a reason is what usually matters, and is
no trace of the search.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from games.kit.game import Move, Reason

MATTERS = 1.0  # percentage points of the chance to win; a smaller merit explains nothing
SURE_GAIN = 100.0  # the weight of what a move puts on the score for certain


@dataclass(frozen=True)
class Merit(Generic[Move]):
    """Something that a player wants, measured in the same way for any move.

    `weight` is roughly how many points of chance one unit of it brings. It is below zero where
    less is better.
    """

    name: str
    measure: Callable[[Move], int]
    weight: float
    facts: Mapping[str, int | str] = field(default_factory=dict)

    def lead(self, move: Move, other: Move) -> int:
        """By how many units `move` is the better."""
        gap = self.measure(move) - self.measure(other)
        return gap if self.weight > 0 else -gap

    def worth(self, move: Move, other: Move) -> float:
        return abs(self.weight) * self.lead(move, other)


def weightiest(merits: Iterable[Merit[Move]], move: Move, other: Move) -> Reason | None:
    """The merit in which `move` gains most over `other`, if it gains enough in any.

    Its facts include the two moves' measures, as `count` and `other`.

    >>> merits = [Merit("short", len, -2), Merit("vowels", lambda word: word.count("a"), 0.5)]
    >>> weightiest(merits, "a", "bcd")
    Reason(name='short', facts={'count': 1, 'other': 3}, sure=False)
    >>> weightiest(merits, "ab", "cd") is None
    True
    """
    merit = max(merits, key=lambda merit: merit.worth(move, other), default=None)
    if merit is None or merit.worth(move, other) < MATTERS:
        return None
    facts = {"count": merit.measure(move), "other": merit.measure(other), **merit.facts}
    return Reason(merit.name, facts, sure=merit.weight == SURE_GAIN)
