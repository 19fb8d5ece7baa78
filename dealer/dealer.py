"""Stores a change at a table, with all that follows from it, in the caller's transaction."""

import logging
from dataclasses import dataclass, replace
from random import Random

from bot.announcements import announce
from dealer.standings import count_game
from dealer.uptime import Uptime
from dealer.waiting import Clock
from storage.messages import MessageRequest
from storage.store import Transaction
from table import play
from table.model import Moment, PersonId, Phase, Table

log = logging.getLogger(__name__)

CALL_EVERY = 3600
CALL_WAIT = 15  # so that calling a big group never holds up a turn


@dataclass(frozen=True)
class Dealer:
    wall: Clock
    uptime: Uptime
    rng: Random
    pace: float  # seconds that a computer waits, so that people can follow

    def now(self) -> float:
        """The time on the table clock."""
        return self.uptime.now()

    def moment(self) -> Moment:
        return Moment(self.now(), self.rng)

    async def open(self, tx: Transaction, table: Table, by: PersonId | None) -> Table:
        table = await self.save(tx, None, await tx.tables.add(table), by)
        if table.phase is Phase.LOBBY:
            await self._call_subscribers(tx, table)
        return table

    async def save(
        self, tx: Transaction, before: Table | None, table: Table, by: PersonId | None = None
    ) -> Table:
        """`before` is the table as this transaction holds it; `by` is who changed it."""
        if table is before:
            return table
        now = self.wall()
        await tx.tables.save(before, table, now)
        if before is None or _computers_turn(before) != _computers_turn(table):
            think_at = None if _computers_turn(table) is None else now + self.pace
            await tx.tables.set_think_at(table.id, think_at)
        await tx.messages.want(*announce(before, table, by, now))

        if before is None or before.phase is not table.phase:
            log.info("table=%d is %s", table.id, table.phase)
            if table.phase in (Phase.FINISHED, Phase.ABANDONED):
                await count_game(tx, table)
        return replace(table, unlogged=())

    async def _call_subscribers(self, tx: Transaction, table: Table) -> None:
        now = self.wall()
        people = await tx.subscriptions.call(table.chat_id, table.people, now - CALL_EVERY, now)
        calls = (
            MessageRequest(p, 0, f"call:{table.id}", "call", now + CALL_WAIT, table.id)
            for p in people
        )
        await tx.messages.want(*calls)


def _computers_turn(table: Table) -> int | None:
    return table.turn.number if play.computer_level(table) else None
