"""Keeps the places in each day's deals up to date, and makes them final at midnight."""

import asyncio
from functools import partial
from zoneinfo import ZoneInfo

from dealer.dealer import Dealer
from dealer.waiting import Alarm, retry_storage
from storage.store import Store
from storage.subjects import About
from table.calendar import Calendar

# Each finisher changes every other's "2 of 5", so a crowd's results are redrawn less often.
SECONDS_PER_FINISHER = 1.0


class Days:
    def __init__(self, store: Store, dealer: Dealer) -> None:
        self._store = store
        self._dealer = dealer
        self._alarm = Alarm(dealer.wall)
        store.listeners.append(lambda wakeups: self._alarm.ring() if wakeups.background else None)

    async def run(self, look_every: float) -> None:
        """Those who finish in another process are found within `look_every` seconds."""
        await retry_storage(self._note_the_zone)
        known_day = None
        while True:
            today = self._dealer.today()
            finishers = await retry_storage(partial(self._redraw, today, today != known_day))
            known_day = today
            _, midnight = self._dealer.calendar.day_bounds(today)
            rest = min(finishers * SECONDS_PER_FINISHER, midnight - self._dealer.wall())
            await asyncio.sleep(rest)
            self._alarm.ring_by(midnight)
            await self._alarm.wait(look_every)

    async def _redraw(self, today: int, new_day: bool) -> int:
        """Returns how many finishers have their results redrawn."""
        told = 0
        async with self._store.reading() as tx:
            deals = await tx.daily.with_news(today)
        for deal in deals:
            async with self._store.writing(durable=False) as tx:
                told += await tx.daily.mark_told(deal, closed=deal.day < today)
        if new_day:
            async with self._store.writing(durable=False) as tx:
                tx.tracked.changes(About.DATE)
        return told

    async def _note_the_zone(self) -> None:
        """A new zone can end today early, and skip tomorrow."""
        zone = str(self._dealer.calendar.zone)
        async with self._store.reading() as tx:
            old_zone = await tx.installation.timezone()
        if old_zone != zone:
            days = Calendar(ZoneInfo(old_zone)).day_of(self._dealer.wall()), self._dealer.today()
            async with self._store.writing() as tx:
                await tx.installation.set_timezone(zone)
                await tx.daily.excuse(range(min(days), max(days) + 1))
