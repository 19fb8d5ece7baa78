"""Throws away what is no longer needed, so that nothing grows without bound."""

import asyncio

from dealer.standings import count_old_games
from dealer.waiting import Clock, retry_storage
from dealer.watching import TAP_COUNTS_FOR
from storage.store import Store

EVERY = 600
# Telegram repeats an update for a day at most, and may use its id again after a week.
SEEN_UPDATES_KEPT = 2 * 24 * 3600
CALLS_KEPT = 3600  # seconds; until then, a subscriber's last call is edited to show each new lobby
CLOSED_TABLES_KEPT = 24 * 3600


async def clean_up(store: Store, wall: Clock) -> None:
    async def sweep() -> None:
        async with store.writing(durable=False) as tx:
            await tx.inbox.prune(wall() - SEEN_UPDATES_KEPT)
            await tx.tables.prune_closed(wall() - CLOSED_TABLES_KEPT)
            await tx.tournaments.prune_closed(wall() - CLOSED_TABLES_KEPT)
            await tx.messages.prune_ended(wall() - CALLS_KEPT)
            await tx.watchers.prune(wall() - TAP_COUNTS_FOR)
            await tx.deliveries.prune_pauses(wall())

    await retry_storage(lambda: count_old_games(store))
    while True:
        await retry_storage(sweep)
        await asyncio.sleep(EVERY)
