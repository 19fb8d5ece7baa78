"""Notes in the database what has been delivered, many messages to a commit."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from dealer.waiting import retry_storage
from storage.store import Store, Transaction

Work = Callable[[Transaction], Awaitable[object]]


async def commit(store: Store, work: Work, durable: bool = True) -> object:
    """In a transaction of its own, which is tried again while the database is away."""

    async def once() -> object:
        async with store.writing(durable) as tx:
            return await work(tx)

    return await retry_storage(once)


@dataclass(eq=False)
class _Receipt:
    table_id: int | None
    work: Work
    made: bool = False


class Receipts:
    """A mark lost to a power cut costs one repeated message, so none waits for the disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._turn = asyncio.Lock()
        self._waiting: list[_Receipt] = []

    async def make(self, table_id: int | None, work: Work) -> None:
        """Stores a receipt. `work` touches one message's row, and may share others' commit."""
        mark = _Receipt(table_id, work)
        self._waiting.append(mark)
        try:
            async with self._turn:
                if not mark.made:
                    await retry_storage(partial(self._commit, mark))
        finally:
            self._waiting.remove(mark)

    async def _commit(self, own: _Receipt) -> None:
        async with self._store.writing(durable=False) as tx:
            # Take one receipt for each table. A move locks all its table's rows, so two could
            # deadlock with it.
            batch = {each.table_id or each: each for each in self._waiting if not each.made}
            batch[own.table_id or own] = own
            # Rows with no table come last, as they do in a move.
            for mark in sorted(batch.values(), key=lambda each: each.table_id is None):
                await mark.work(tx)
        for mark in batch.values():
            mark.made = True
