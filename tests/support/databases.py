"""A fresh database for a test, on virtual time."""

import asyncio
import contextlib
import os
import secrets
import sqlite3

from storage.opening import open_database
from storage.schema import migrate
from storage.sqlite import ON_CONNECTING, SqliteDatabase

POSTGRES = os.environ.get("IGROTEKA_TEST_POSTGRES")  # a server's URL, to test on in SQLite's place
RELATIONS = "pg_class WHERE relnamespace = current_schema()::regnamespace"
# A table's row here gets a new `xmin` when a column is added to the table.
LAYOUT = f"SELECT string_agg(relname || xmin, ' ' ORDER BY oid) FROM {RELATIONS}"
NEWEST_TABLES_FIRST = f"SELECT relname FROM {RELATIONS} AND relkind = 'r' ORDER BY oid DESC"
RESTART_SERIALS = f"SELECT setval(oid, 1, FALSE) FROM {RELATIONS} AND relkind = 'S'"


class SqliteFile:
    """Where a test's data lives. It may be opened any number of times."""

    def __init__(self, path):
        self.path = path
        self.url = f"sqlite:///{path}"

    async def open(self):
        with asyncio.get_running_loop().outside():
            return OnVirtualTime(await SqliteDatabase.open(self.path, busy_seconds=0))


class QuickSqliteFile(SqliteFile):
    """The same file and driver, less the threads and the waits for the disk."""

    _migrated = b""

    async def skip_migrating(self):
        """A new file begins as a copy of one that has had every migration."""
        if self.path.exists():
            return
        if not QuickSqliteFile._migrated:
            await migrate(database := await self.open())
            await database.close()
            QuickSqliteFile._migrated = self.path.read_bytes()
        self.path.write_bytes(QuickSqliteFile._migrated)

    async def open(self):
        return OnVirtualTime(Unthreaded(self.path))


class Unflushed(SqliteDatabase):
    """The driver, less the waits for the disk."""

    def transaction(self, durable):
        return super().transaction(durable=False)


class Unthreaded(Unflushed):
    """`OnVirtualTime` lets it do one thing at a time, so one connection both reads and writes."""

    def __init__(self, path):
        raw = DirectConnection(path)
        super().__init__(path, raw, raw, wal=True)
        self._reader.rows = self._writer.rows


class DirectConnection:
    """What the driver uses of aiosqlite's connection, whose thread costs more than most queries."""

    def __init__(self, path):
        self._raw = sqlite3.connect(path, isolation_level=None, timeout=0)
        self._raw.executescript(ON_CONNECTING)

    @property
    def in_transaction(self):
        return self._raw.in_transaction

    async def execute_fetchall(self, sql, parameters=()):
        return self._raw.execute(sql, parameters).fetchall()

    async def executemany(self, sql, rows):
        self._raw.executemany(sql, rows)

    async def executescript(self, script):
        self._raw.executescript(script)

    async def commit(self):
        self._raw.commit()
        await asyncio.sleep(0)  # other tasks get a turn, as they do while the disk works

    async def rollback(self):
        self._raw.rollback()

    async def close(self):
        self._raw.close()


class PostgresSchema:
    """The same on PostgreSQL: a schema of its own, which lasts for the `with` block.

    Making and dropping every table takes longer than most tests do. So a schema in which a test
    has only changed rows is emptied and left in `spares`, for the next test that skips migrating.
    """

    def __init__(self, spares):
        self._name = f"test_{secrets.token_hex(8)}"
        self._spares = spares
        self._layout = self._emptying = None
        self.url = f"{POSTGRES}{'&' if '?' in POSTGRES else '?'}search_path={self._name}"

    def __enter__(self):
        asyncio.run(_run(f"CREATE SCHEMA {self._name}"))
        return self

    def __exit__(self, *_):
        asyncio.run(self._empty_or_drop())

    async def open(self):
        with asyncio.get_running_loop().outside():
            return OnVirtualTime(await open_database(self.url))

    async def skip_migrating(self):
        """A schema with no tables gives way to one that has had every migration."""
        with asyncio.get_running_loop().outside():
            async with _connection(self.url) as connection:
                if await connection.fetchval(LAYOUT):
                    return
                if self._spares:
                    spare, self._layout, self._emptying = self._spares.pop()
                    await connection.execute(
                        f"DROP SCHEMA {self._name}; ALTER SCHEMA {spare} RENAME TO {self._name}"
                    )
                else:
                    await migrate(database := await self.open())
                    await database.close()
                    self._layout = await connection.fetchval(LAYOUT)
                    self._emptying = await _emptying(connection)

    async def _empty_or_drop(self):
        async with _connection(self.url) as connection:
            if self._layout and self._layout == await connection.fetchval(LAYOUT):
                await connection.execute(self._emptying)
                self._spares.append((self._name, self._layout, self._emptying))
            else:
                await connection.execute(f"DROP SCHEMA {self._name} CASCADE")


@contextlib.contextmanager
def spare_schemas():
    spares = []
    yield spares
    for name, *_ in spares:
        asyncio.run(_run(f"DROP SCHEMA {name} CASCADE"))


async def _emptying(connection):
    """The SQL that puts a schema's rows back as they are now, and its serials back to 1."""
    statements = [RESTART_SERIALS]
    for (table,) in await connection.fetch(NEWEST_TABLES_FIRST):
        statements.append(f"DELETE FROM {table}")
        if rows := await connection.fetchval(f"SELECT json_agg(t) FROM {table} t"):
            kept = f"json_populate_recordset(NULL::{table}, $${rows}$$)"
            statements.append(f"INSERT INTO {table} SELECT * FROM {kept}")
    return ";".join(statements)


async def _run(sql):
    async with _connection(POSTGRES) as connection:
        await connection.execute(sql)


@contextlib.asynccontextmanager
async def _connection(url):
    import asyncpg  # an extra, which the tests on SQLite do without

    connection = await asyncpg.connect(url, command_timeout=30)
    try:
        yield connection
    finally:
        await connection.close()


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

    @contextlib.asynccontextmanager
    async def snapshot(self):
        with self._outside():
            async with self._database.snapshot() as connection:
                yield connection

    async def wipe_deleted(self, rebuild_up_to):
        async with self._turn:
            with self._outside():
                return await self._database.wipe_deleted(rebuild_up_to)

    async def lead(self, work, wake):
        await work()

    async def listen(self, hear):
        pass

    async def close(self):
        with self._outside():
            await self._database.close()
