"""The SQLite driver: one file, one process."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import NoReturn, Self

import aiosqlite

from storage.database import DatabaseDamaged, Row, StorageError, StorageUnavailable

OLDEST_SQLITE = (3, 35)  # for RETURNING
BUSY_SECONDS = 2.0
TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
# secure_delete: what a person asked us to forget must not linger in free pages.
ON_CONNECTING = (
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    "PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 8388608;"
)
COPIES_FOR_A_REBUILD = 3  # a temporary one, one in the -wal, and room to spare
QUICK_STEPS = 10_000  # of SQLite's virtual machine: about a millisecond
# Faults of the file or the machine, not of the statement.
TRANSIENT_FAULTS = frozenset(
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
        return list(await self.raw.execute_fetchall(in_dialect(sql), parameters))

    async def run(self, sql: str, *parameters: object) -> None:
        await self.raw.execute_fetchall(in_dialect(sql), parameters)

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        await self.raw.executemany(in_dialect(sql), list(rows))

    async def batches(self, sql: str, size: int) -> AsyncIterator[Sequence[Row]]:
        cursor = await self.raw.execute(in_dialect(sql))
        while rows := list(await cursor.fetchmany(size)):
            yield rows

    async def lock_schema(self) -> None:
        """Every transaction already has the file to itself."""

    async def another_process_leads(self) -> bool:
        return False  # a bot has a SQLite file to itself

    async def table_names(self) -> set[str]:
        return {name for (name,) in await self.rows(TABLE_NAMES)}

    async def has_table(self, name: str) -> bool:
        return name in await self.table_names()

    async def last_serial(self, table: str, column: str) -> int:
        rows = await self.rows("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        return int(rows[0][0]) if rows else 0

    async def set_last_serial(self, table: str, column: str, last: int) -> None:
        await self.run("DELETE FROM sqlite_sequence WHERE name = ?", table)
        await self.run("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, last)

    async def tell_other_processes(self) -> None:
        """No other process hosts games from this file."""

    async def broadcast(self, text: str) -> None:
        """There is no other process to tell."""


class QuickReader(SqliteConnection):
    """Reads a few rows on the spot: the trip to a thread costs more than looking them up.

    A query that has to wait for a lock, or to look at many rows, is given to the thread instead.
    """

    def __init__(self, raw: aiosqlite.Connection, path: Path) -> None:
        super().__init__(raw)
        self._path = path
        self._direct: sqlite3.Connection | None = None

    async def rows(self, sql: str, *parameters: object) -> Sequence[Row]:
        with suppress(sqlite3.Error):
            if self._direct is None:
                self._direct = sqlite3.connect(self._path, timeout=0, isolation_level=None)
                self._direct.set_progress_handler(lambda: True, QUICK_STEPS)  # gives up
            rows = self._direct.execute(in_dialect(sql), parameters).fetchall()
            await asyncio.sleep(0)
            return rows
        return await super().rows(sql, *parameters)

    def close_direct(self) -> None:
        if self._direct:
            self._direct.close()


class SqliteDatabase:
    """Two connections, so that reading never waits for a commit to reach the disk."""

    def __init__(
        self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection, wal: bool
    ) -> None:
        self._path = path
        self._writer = SqliteConnection(writer)
        self._reader = QuickReader(reader, path)
        self._turn = asyncio.Lock()
        self._needs_wal_mode = wal
        self._damage: asyncio.Queue[str] = asyncio.Queue()

    @classmethod
    async def open(cls, path: Path, busy_seconds: float = BUSY_SECONDS, wal: bool = True) -> Self:
        """Opening writes nothing, so a file that turns out to be too new is left untouched.

        Without `wal`, a commit leaves everything in the one file, as a backup needs.
        """
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise StorageError(f"SQLite {sqlite3.sqlite_version} is too old: 3.35 is needed")
        async with AsyncExitStack() as undo:
            writer = await _connect(path, busy_seconds, undo)
            reader = await _connect(path, busy_seconds, undo)
            undo.pop_all()
        return cls(path, writer, reader, wal)

    @asynccontextmanager
    async def transaction(self, durable: bool) -> AsyncIterator[SqliteConnection]:
        raw = self._writer.raw
        async with self._turn:
            with _translated(self._damage.put_nowait):
                try:
                    if self._needs_wal_mode:
                        await raw.execute_fetchall("PRAGMA journal_mode = WAL")
                        self._needs_wal_mode = False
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
        with _translated(self._damage.put_nowait):
            yield self._reader

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[SqliteConnection]:
        async with AsyncExitStack() as closing:
            raw = await _connect(self._path, BUSY_SECONDS, closing)
            with _translated():
                await raw.execute_fetchall("BEGIN")
                yield SqliteConnection(raw)

    async def wipe_deleted(self, rebuild_up_to: float) -> bool:
        """The `-wal` keeps old pages, and `secure_delete` misses copies of rows that moved."""
        async with self._turn:
            with _translated(self._damage.put_nowait):
                if not await self._empty_the_wal():
                    return False
                room = shutil.disk_usage(self._path.parent).free / COPIES_FOR_A_REBUILD
                if self._path.stat().st_size > min(rebuild_up_to, room):
                    return False
                await self._writer.run("VACUUM")
                return await self._empty_the_wal()

    async def _empty_the_wal(self) -> bool:
        """It gives way at once to a long reader, such as a backup."""
        [(patience,)] = await self._writer.rows("PRAGMA busy_timeout")
        try:
            await self._writer.run("PRAGMA busy_timeout = 0")
            [(busy, *_)] = await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await self._writer.run(f"PRAGMA busy_timeout = {patience}")
        return not busy

    async def watch_for_damage(self) -> NoReturn:
        """Raises once a statement meets damage.

        The statement itself waits, so no update is lost.
        """
        raise DatabaseDamaged(await self._damage.get())

    async def lead(self, work: Callable[[], Awaitable[None]], wake: Callable[[], None]) -> None:
        await work()

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """There is no other process to hear."""

    async def close(self) -> None:
        self._reader.close_direct()
        await self._reader.raw.close()
        await self._writer.raw.close()


def in_dialect(sql: str) -> str:
    sql = sql.replace("{serial}", "INTEGER PRIMARY KEY AUTOINCREMENT")
    return sql.replace("{lock}", "").replace("{bytewise}", "")


async def _connect(path: Path, busy_seconds: float, undo: AsyncExitStack) -> aiosqlite.Connection:
    with _translated():
        raw = await aiosqlite.connect(path, isolation_level=None, timeout=busy_seconds)
        undo.push_async_callback(raw.close)
        await raw.executescript(ON_CONNECTING)
    return raw


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def _translated(on_damage: Callable[[str], None] = lambda cause: None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if is_damage(error):
            on_damage(str(error))
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in TRANSIENT_FAULTS:
            raise StorageUnavailable(str(error)) from error
        raise
