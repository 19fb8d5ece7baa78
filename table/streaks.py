"""Days in a row on which a person has finished a deal of the day."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Attendance:
    """One person's days."""

    begun: Set[int]
    finished: Set[int]
    excused: Set[int]  # the bot was down, or a change of time zone cut the day short

    def run_through(self, day: int) -> list[int]:
        """The finished days of the streak that this day belongs to, or would continue."""
        first = last = day
        while self._holds(first - 1):
            first -= 1
        while self._holds(last + 1):
            last += 1
        return [each for each in range(first, last + 1) if each in self.finished]

    def _holds(self, day: int) -> bool:
        """Whether the day keeps a streak alive.

        An outage is no excuse for a deal that was begun.
        """
        return day in self.finished or (day in self.excused and day not in self.begun)
