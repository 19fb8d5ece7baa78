"""The deal of the day: the same cards and the same opponents for everyone, for one day."""

from collections.abc import Set
from dataclasses import dataclass
from random import Random
from typing import Any

from games.kit.game import AnyGame, Level, Seat
from table.model import Table
from table.refusals import TableRefusal, Why

DAY = 24 * 3600
SEATS = 3
OPPONENTS = Level.NORMAL
SEAT: Seat = 0  # the person's


@dataclass(frozen=True)
class Attendance:
    """The days on which one person took a deal, which make up their streaks."""

    begun: Set[int]
    finished: Set[int]
    excused: Set[int]  # the bot was down, or a change of time zone cut the day short

    def run_through(self, day: int) -> list[int]:
        """The finished days of the streak that this day belongs to, or would continue."""
        first = last = day
        while self._keeps_a_streak(first - 1):
            first -= 1
        while self._keeps_a_streak(last + 1):
            last += 1
        return [each for each in range(first, last + 1) if each in self.finished]

    def _keeps_a_streak(self, day: int) -> bool:
        """An outage is no excuse for a deal that was begun."""
        return day in self.finished or (day in self.excused and day not in self.begun)


def seats_for(game: AnyGame) -> int:
    return min(game.players, key=lambda seats: abs(seats - SEATS))


def computer_move(table: Table) -> Any:
    """The same play gets the same answer at everyone's table."""
    assert table.daily is not None
    view = table.rules.view(table.state, table.to_move, table.options)
    rng = Random(f"{table.daily.seed} move {table.turn.number}")
    return table.rules.choose(view, OPPONENTS, rng)


def margin(table: Table) -> int:
    """The person's score less the best computer's."""
    others = list(table.rules.scores(table.state))
    return others.pop(SEAT) - max(others)


def is_locked(table: Table, today: int) -> bool:
    """Whether going over this game would give away cards that others may still be dealt."""
    return table.daily is not None and today <= table.daily.day


def check_unlocked(table: Table, today: int) -> None:
    if is_locked(table, today):
        raise TableRefusal(Why.DAILY_LOCKED)
