"""Removes a person's name and id from everything stored.

Their live tables and latest games go at once. The `Eraser` works through the rest.
"""

import asyncio
import logging
from functools import partial
from math import inf

from dealer import tournaments
from dealer.chat_events import person_unreachable
from dealer.dealer import Dealer
from dealer.waiting import Alarm, retry_storage
from storage.database import StorageUnavailable
from storage.erasure import PendingErasure
from storage.forgotten import Stage
from storage.store import Store, Transaction
from table.daily import DAY
from table.model import PersonId
from table.naming import without_person
from table.tournaments import entering

GAMES_AT_ONCE = 10  # few, since other transactions wait meanwhile
DAYS_BETWEEN_ZONES = 2  # a change of time zone can bring back a day this far behind

log = logging.getLogger(__name__)

REST = 0.02  # the fewest seconds between two batches, for everyone else's transactions
REST_PER_WORK = 9  # so that erasing holds the database for a tenth of the time at most
# The farewell message, or the person blocking the bot, stores their id once more. So the files are
# wiped again and again, each time after twice as long.
FIRST_WIPE_AFTER, LONGEST_BETWEEN_WIPES = 2.0, 600.0
QUICK_TO_REBUILD = 16 * 2**20  # bytes; a larger file waits until nobody is playing
QUIET_AFTER = 300


async def forget(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    now, marks = dealer.wall(), dealer.marks
    deals = await tx.daily.taken_since(person, dealer.today() - DAYS_BETWEEN_ZONES)
    await tx.forgotten.add(marks.of(person), now, now + marks.days_kept * DAY, deals)
    await _erase(dealer, tx, person)


async def forget_again(store: Store, dealer: Dealer) -> None:
    """Erases again the forgotten people whom a restored backup has brought back."""
    async with store.reading() as tx:
        if Stage.CARRIED_OVER not in await tx.forgotten.stages():
            return
    async with store.writing() as tx:
        marks = await tx.forgotten.advance(Stage.CARRIED_OVER, to=Stage.ERASED)
        for person in sorted(await tx.erasure.everyone()):
            if dealer.marks.of(person) in marks:
                await _erase(dealer, tx, person)


async def erase_some_games(dealer: Dealer, tx: Transaction, erasure: PendingErasure) -> bool:
    """False once none is left."""
    table_ids = await tx.erasure.games_left(erasure, GAMES_AT_ONCE)
    for table_id in table_ids:
        await _erase_from_table(dealer, tx, table_id, erasure.person)
    return len(table_ids) == GAMES_AT_ONCE


async def _erase(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    await tx.watchers.forget(dealer.marks.of_watcher(person))
    live = await tx.tables.live_of(person)
    await person_unreachable(dealer, tx, person)
    for table in live:
        await _erase_from_table(dealer, tx, table.id, person)
    await tournaments.change_even_past_ones_of(
        dealer, tx, person, lambda each: entering.without_person(each, person)
    )
    await erase_some_games(dealer, tx, await tx.erasure.begin(person))


async def _erase_from_table(
    dealer: Dealer, tx: Transaction, table_id: int, person: PersonId
) -> None:
    if await tx.erasure.delete_if_private(table_id, person):
        return
    table = await tx.tables.lock_of_any_game(table_id)
    if table and table.live:
        await dealer.save(tx, table, without_person(table, person))
    elif table:  # its messages are final: there is nothing to announce
        await tx.tables.save(table, without_person(table, person), dealer.wall())
    await tx.erasure.erase_from_game(table_id, person)


class Eraser:
    """Finishes what `forget` began: erases past games a few at a time, then wipes the files."""

    def __init__(self, store: Store, dealer: Dealer) -> None:
        self._store = store
        self._dealer = dealer
        self._clock = asyncio.get_running_loop().time
        self._alarm = Alarm(self._clock)
        self._wipe_gap = FIRST_WIPE_AFTER
        self._wipe_at = self._clock() + FIRST_WIPE_AFTER
        store.listeners.append(lambda wakeups: self._alarm.ring() if wakeups.background else None)

    async def run(self, sweep: float) -> None:
        while True:
            people = await retry_storage(self._pending)
            for person in people:
                await asyncio.sleep(await retry_storage(partial(self._erase_some, person)))
            if self._clock() >= self._wipe_at:
                await self._wipe()
            if not people:
                self._alarm.ring_by(self._wipe_at)
                await self._alarm.wait(sweep)

    async def _pending(self) -> list[PersonId]:
        async with self._store.reading() as tx:
            return await tx.erasure.pending()

    async def _erase_some(self, person: PersonId) -> float:
        """Gives the seconds to rest afterwards."""
        began_at = self._clock()
        async with self._store.writing(durable=False) as tx:
            erasure = await tx.erasure.lock(person)
            if erasure and not await erase_some_games(self._dealer, tx, erasure):
                await tx.erasure.finish(person)
                self._wipe_gap = FIRST_WIPE_AFTER
                self._wipe_at = min(self._wipe_at, self._clock() + FIRST_WIPE_AFTER)
        return max(REST, REST_PER_WORK * (self._clock() - began_at))

    async def _wipe(self) -> None:
        try:
            await self._wipe_files()
        except StorageUnavailable as error:
            log.warning("what was erased has yet to be wiped from the files: %s", error)
        self._wipe_at = self._clock() + self._wipe_gap
        self._wipe_gap = min(2 * self._wipe_gap, LONGEST_BETWEEN_WIPES)

    async def _wipe_files(self) -> None:
        async with self._store.reading() as tx:
            stages = await tx.forgotten.stages()
            if not stages:
                self._wipe_gap = LONGEST_BETWEEN_WIPES
                return
            to_rebuild = Stage.ERASED in stages and not await tx.erasure.pending()
            in_use = await tx.inbox.any_since(self._dealer.wall() - QUIET_AFTER)
            largest = QUICK_TO_REBUILD if in_use or await tx.pages.any_open() else inf
        async with self._store.writing(durable=False) as tx:
            await tx.forgotten.prune(self._dealer.wall())
        wiped = await self._store.database.wipe_deleted(rebuild_up_to=largest if to_rebuild else 0)
        if wiped and to_rebuild:
            async with self._store.writing(durable=False) as tx:
                if not await tx.erasure.pending():  # else somebody has been forgotten meanwhile
                    await tx.forgotten.advance(Stage.ERASED, to=Stage.WIPED)
