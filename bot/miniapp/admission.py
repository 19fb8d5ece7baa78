"""Lets a visitor look at a table: from their seat, or as a watcher."""

import asyncio

from bot.framework.routing.context import Services
from bot.miniapp.limits import Limits
from bot.miniapp.refusals import no_seat
from bot.miniapp.snapshots import has_seat
from dealer import watching
from storage.store import Store
from table.model import PersonId, Table

ASKING_AT_ONCE = 8  # the rest of the connections to Telegram are for the games


class Admission:
    def __init__(self, services: Services, store: Store, limits: Limits) -> None:
        self._api = services.api
        self._dealer = services.dealer
        self._store = store
        self._limits = limits
        self._asking = asyncio.Semaphore(ASKING_AT_ONCE)

    async def viewer(self, person: PersonId, table_id: int) -> PersonId | None:
        """The person, if they have a seat, and `None` if they may watch. Else it refuses."""
        async with self._limits.working(person), self._store.reading() as tx:
            table = await tx.tables.get(table_id)
            if table and has_seat(table, person):
                return person
            if table is None or not watching.has_watchers(table):
                raise no_seat()
            if await watching.was_just_admitted(self._dealer, tx, table, person):
                return None
        if not (self._limits.may_look_up(person) and await self._ask_telegram(table, person)):
            raise no_seat()
        return None

    async def _ask_telegram(self, table: Table, person: PersonId) -> bool:
        """These wait in a queue of their own, so that they never hold up players' requests."""
        async with self._asking:
            member = await self._api.is_member(table.chat_id, person)
            async with self._store.writing(durable=False) as tx:
                return await watching.admit(self._dealer, tx, table, person, member)
