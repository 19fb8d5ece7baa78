"""The one way to change a table, whatever asks for it: a tap, a page, a clock or a computer.

A function of `table/` decides, and the dealer stores the outcome, with all that follows from it,
in the caller's transaction. It returns the table as it now stands, or raises `TableRefusal`:

    async with store.writing() as tx:
        table = await dealer.load(tx, table_id)
        table = await dealer.save(tx, table, seats.leave(table, person, dealer.now()), person)

A change that needs more than the table has a function in this package, such as `lobbies.begin`.
Each takes the table as the transaction holds it: locked, and with any change made so far.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random

from dealer.access import fit_to_open
from dealer.marks import Marks
from dealer.standings import count_daily, count_game
from dealer.uptime import Uptime
from dealer.waiting import Clock
from storage.store import Transaction
from table import play, series
from table.calendar import Calendar
from table.model import Kind, Moment, PersonId, Phase, Table, Turn
from table.refusals import TableRefusal, Why
from table.tournaments.model import Tournament

log = logging.getLogger(__name__)


class Origin(Enum):
    """Where a person asked for a change."""

    CHAT = auto()
    PAGE = auto()


@dataclass(frozen=True)
class TableChange:
    before: Table | None  # `None` for a table that has just opened
    table: Table
    by: PersonId | None  # the person who made the change, if one did
    origin: Origin  # where they made it
    at: float  # on the wall clock


# Runs in the transaction that stores the change.
ChangeListener = Callable[[Transaction, TableChange], Awaitable[None]]
# The same, given a tournament before and after its change, and the time on the wall clock.
TournamentListener = Callable[[Transaction, Tournament, Tournament, float], Awaitable[None]]


@dataclass(frozen=True)
class Dealer:
    wall: Clock
    uptime: Uptime
    rng: Random
    pace: float  # seconds that a computer waits, so that people can follow
    turn_seconds: int  # the operator's clock for a new table
    listeners: Sequence[ChangeListener] = ()
    tournament_listeners: Sequence[TournamentListener] = field(default=(), kw_only=True)
    calendar: Calendar = field(default_factory=Calendar)
    marks: Marks = field(default_factory=Marks)
    origin: Origin = Origin.CHAT  # the pages have a copy of the dealer that says so

    def now(self) -> float:
        """The time on the table clock."""
        return self.uptime.now()

    def today(self) -> int:
        return self.calendar.day_of(self.wall())

    def moment(self) -> Moment:
        return Moment(self.now(), self.rng)

    async def load(self, tx: Transaction, table_id: int) -> Table:
        """The table, locked until the transaction ends."""
        table = await tx.tables.lock(table_id)
        if table is None:
            raise TableRefusal(Why.OVER)
        return table

    async def open(self, tx: Transaction, table: Table, by: PersonId | None) -> Table:
        table = await fit_to_open(self.marks, tx, table, by, self.now())
        stamped = replace(table, stamp=self.new_stamp())
        return await self.save(tx, None, await tx.tables.add(stamped), by)

    def new_stamp(self) -> str:
        """A restored backup issues a table's id again, but never in the same second."""
        return f"{int(self.wall()):x}"

    async def save(
        self, tx: Transaction, before: Table | None, table: Table, by: PersonId | None = None
    ) -> Table:
        """Stores `table`. `before` is the version that this transaction loaded; `by` changed it."""
        if table is before:
            return table
        now = self.wall()
        if table.phase is Phase.PLAYING and not table.turn.stamp:
            # From the wall clock, so that neither an Undo nor a restored backup repeats a stamp.
            last = before.turn if before else Turn()
            undone = table.turn.number <= last.number
            table = table.with_turn(stamp=max(int(now), last.stamp + undone))
        if before and before.live and table.over:
            table = series.with_game_counted(table)
        await tx.tables.save(before, table, now)
        if table.kind is Kind.GROUP and (newly := _seated(table) - _seated(before)):
            await tx.members.add(table.chat_id, newly)
        if before is None or _computers_turn(before) != _computers_turn(table):
            think_at = None if _computers_turn(table) is None else now + self.pace
            await tx.tables.set_think_at(table.id, think_at)
        if before is None or before.phase is not table.phase:
            log.info("table=%d is %s", table.id, table.phase)
            if table.over:
                await count_game(tx, table)
                await count_daily(tx, table, self.today())
        if table.tournament and before and before.live and not table.live:
            await tx.tournaments.set_due_at(table.tournament.id, self.now())
        for listener in self.listeners:
            await listener(tx, TableChange(before, table, by, self.origin, now))
        return replace(table, unlogged=())


def _seated(table: Table | None) -> set[PersonId]:
    return {p.person for p in table.players if p.person and p.reachable} if table else set()


def _computers_turn(table: Table) -> int | None:
    return table.turn.id if play.computer_level(table) else None
