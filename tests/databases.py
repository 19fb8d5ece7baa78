"""A fresh database for a test, on virtual time."""

import asyncio
import contextlib

from storage.sqlite import SqliteDatabase


class SqliteFile:
    """Where a test's data lives. It may be opened any number of times."""

    def __init__(self, path):
        self.path = path
        self.url = f"sqlite:///{path}"

    async def open(self):
        with asyncio.get_running_loop().outside():
            return OnVirtualTime(await SqliteDatabase.open(self.path, busy_seconds=0))


class OnVirtualTime:
    """Holds the clock while the database works, and lets it do one thing at a time.

    `fault` is called at the start and at the end of each transaction, and may raise.
    """

    def __init__(self, database):
        self.fault = lambda: None
        self._database = database
        self._turn = asyncio.Lock()
        self._outside = asyncio.get_running_loop().outside

    @contextlib.asynccontextmanager
    async def transaction(self, durable):
        async with self._turn:
            self.fault()
            with self._outside():
                async with self._database.transaction(durable) as connection:
                    yield connection
                    self.fault()

    @contextlib.asynccontextmanager
    async def reading(self):
        async with self._turn:
            with self._outside():
                async with self._database.reading() as connection:
                    yield connection

    async def lead(self, work, nudge):
        await work()

    async def close(self):
        with self._outside():
            await self._database.close()
