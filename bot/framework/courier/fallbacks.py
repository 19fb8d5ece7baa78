"""Has the private chat carry what a personal message was too late with, or was not used for."""

import asyncio
from dataclasses import replace
from math import inf

from dealer.waiting import Alarm, Clock, retry_storage
from storage.store import Store
from storage.wakeups import Wakeups

LONGEST_HOLD = 60.0  # one that seems longer was made before the wall clock was set back


class FallbackTimer:
    def __init__(self, store: Store, wall: Clock) -> None:
        self._store = store
        self._wall = wall
        self._now = asyncio.get_running_loop().time
        self._alarm = Alarm(self._now)

    async def run(self, sweep: float) -> None:
        self._store.listeners.append(self._schedule)
        try:
            while True:
                self._alarm.ring_by(self._now() + await retry_storage(self._check_those_due))
                await self._alarm.wait(sweep)
        finally:
            self._store.listeners.remove(self._schedule)

    def wake(self) -> None:
        self._alarm.ring()

    def _schedule(self, wakeups: Wakeups) -> None:
        self._alarm.ring_by(self._now() + wakeups.fallback_at - self._wall())

    async def _check_those_due(self) -> float:
        """Gives the seconds until the next is due."""
        while True:
            async with self._store.reading() as tx:
                found = await tx.fallbacks.next_to_check()
            if found is None:
                return inf
            check_at, table_id, person = found
            if self._is_ahead(check_at):
                return check_at - self._wall()
            await self._check(table_id, person)

    async def _check(self, table_id: int, person: int) -> None:
        async with self._store.writing(durable=False) as tx:
            await tx.tables.lock(table_id)  # first, as a move does, or the two could deadlock
            fallback = await tx.fallbacks.take(table_id, person)
            if fallback is None:
                return
            send_at = fallback.send_at
            if self._is_ahead(fallback.check_at):  # a move has just put another in its place
                await tx.fallbacks.hold(fallback)
            elif not await tx.personal.is_up_to_date(table_id, person) or (
                send_at is not None and not self._is_ahead(send_at)
            ):
                await tx.messages.request(replace(fallback.request, due_at=self._wall()))
            elif send_at is not None:
                await tx.fallbacks.hold(replace(fallback, check_at=send_at))

    def _is_ahead(self, at: float) -> bool:
        return 0 < at - self._wall() <= LONGEST_HOLD
