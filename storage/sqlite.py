"""The SQLite driver: one file, one process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from storage.database import Row, StorageAway, StorageError

OLDEST_SQLITE = (3, 35)  # for RETURNING
BUSY_SECONDS = 2.0
# Faults of the file or the machine, not of the statement.
PASSING_FAULTS = frozenset(
    (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_NOMEM,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )
)


class SqliteConnection:
    def __init__(self, raw: aiosqlite.Connection) -> None:
        self.raw = raw

    async def rows(self, sql: str, *parameters: object) -> Sequence[Row]:
        return list(await self.raw.execute_fetchall(_in_dialect(sql), parameters))

    async def run(self, sql: str, *parameters: object) -> None:
        await self.raw.execute_fetchall(_in_dialect(sql), parameters)

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        await self.raw.executemany(sql, list(rows))

    async def lock_schema(self) -> None:
        """Every transaction already has the file to itself."""

    async def has_table(self, name: str) -> bool:
        return bool(await self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    async def tell_other_processes(self) -> None:
        """No other process hosts games from this file."""


class SqliteDatabase:
    """Two connections, so that reading never waits for a commit to reach the disk."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = SqliteConnection(writer)
        self._reader = SqliteConnection(reader)
        self._turn = asyncio.Lock()
        self._in_wal_mode = False

    @classmethod
    async def open(cls, path: Path, busy_seconds: float = BUSY_SECONDS) -> Self:
        """Opening writes nothing, so a file that turns out to be too new is left untouched."""
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise StorageError(f"SQLite {sqlite3.sqlite_version} is too old: 3.35 is needed")
        connections: list[aiosqlite.Connection] = []
        try:
            with _translated():
                for _ in range(2):
                    raw = await aiosqlite.connect(path, isolation_level=None, timeout=busy_seconds)
                    connections.append(raw)
                    # secure_delete: what a person asked us to forget must not linger in free pages.
                    await raw.executescript(
                        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                        "PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 8388608;"
                    )
        except BaseException:
            for raw in connections:
                await raw.close()
            raise
        return cls(*connections)

    @asynccontextmanager
    async def transaction(self, durable: bool) -> AsyncIterator[SqliteConnection]:
        raw = self._writer.raw
        async with self._turn:
            with _translated():
                try:
                    if not self._in_wal_mode:
                        await raw.execute_fetchall("PRAGMA journal_mode = WAL")
                        self._in_wal_mode = True
                    if raw.in_transaction:  # a rollback failed; executescript would commit
                        await raw.rollback()
                    synchronous = "FULL" if durable else "NORMAL"
                    await raw.executescript(f"PRAGMA synchronous = {synchronous}; BEGIN IMMEDIATE")
                    yield self._writer
                    await raw.commit()
                except BaseException:
                    with suppress(sqlite3.Error):
                        await raw.rollback()
                    raise

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[SqliteConnection]:
        with _translated():
            yield self._reader

    async def lead(self, work: Callable[[], Awaitable[None]], nudge: Callable[[], None]) -> None:
        await work()

    async def close(self) -> None:
        await self._reader.raw.close()
        await self._writer.raw.close()


def _in_dialect(sql: str) -> str:
    return sql.replace("{serial}", "INTEGER PRIMARY KEY AUTOINCREMENT").replace("{lock}", "")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in PASSING_FAULTS:
            raise StorageAway(str(error)) from error
        raise
