"""Our SQL in PostgreSQL's dialect, and PostgreSQL's errors in ours."""

import itertools
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

import asyncpg

from storage.database import Row, StorageUnavailable

if TYPE_CHECKING:
    Raw = asyncpg.Connection[Any] | asyncpg.pool.PoolConnectionProxy[Any]

ANSWER_SECONDS = 10.0  # a server that is silent for longer has gone
SCHEMA_LOCK, LEADER_LOCK = 0x1670_0001, 0x1670_0002  # the high halves of advisory locks' keys
# Faults of the server or of the moment, not of the statement: SQLSTATEs, or their classes.
TRANSIENT_FAULTS = (
    "08",  # the connection
    "25006",  # a standby, during a failover
    "25P03",  # we were silent for too long inside a transaction
    "28",  # a password that has been changed
    "3D",  # a database that is being restored
    "40",  # a deadlock, or a failure to serialize
    "53",  # out of disk, memory or connections
    "55",  # a lock that was held for too long
    "57",  # shutting down or starting up
    "58",  # input and output
    "XX",  # corruption
)
LOCK_THE_QUERY = "SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || $1::text, 0))"
LITERAL_OR_PARAMETER = re.compile(r"'[^']*'|\?")
# The leader is woken on a channel, and the locks are taken, for each schema separately.
SCHEMA_NUMBER = "(SELECT oid::bigint FROM pg_namespace WHERE nspname = current_schema())"
BROADCAST_CHANNEL = f"'igroteka_all_' || {SCHEMA_NUMBER}"


class PostgresConnection:
    def __init__(self, raw: "Raw", locking: bool) -> None:
        self.has_wakeups = False
        self._raw = raw
        self._locking = locking
        self._seconds: float | None = ANSWER_SECONDS

    async def rows(self, sql: str, *parameters: object) -> Sequence[Row]:
        rows = await self._fetch(sql, parameters)
        if not rows and self._locking and "{lock}" in sql:
            # There is no row to lock, so lock the query itself: another transaction that runs it
            # may be about to insert one.
            await self.command(LOCK_THE_QUERY, ascii((sql, parameters)))
            rows = await self._fetch(sql, parameters)
        return rows

    async def run(self, sql: str, *parameters: object) -> None:
        await self.command(in_dialect(sql, self._locking), *_storable(parameters))

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        sql = in_dialect(sql, self._locking)
        with translated(self._raw):
            await self._raw.executemany(sql, list(map(_storable, rows)), timeout=self._seconds)

    async def batches(self, sql: str, size: int) -> AsyncIterator[Sequence[Row]]:
        with translated(self._raw):
            cursor = await self._raw.cursor(in_dialect(sql, locking=False))
            while rows := await cursor.fetch(size):
                yield [tuple(row) for row in rows]

    async def command(self, sql: str, *parameters: object) -> str:
        """Run SQL that is in PostgreSQL's own dialect, and return the server's status."""
        with translated(self._raw):
            return await self._raw.execute(sql, *parameters, timeout=self._seconds)

    async def take_any_time(self) -> None:
        self._seconds = None
        await self.command(
            "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0;"
            " SET LOCAL idle_in_transaction_session_timeout = 0"
        )

    async def lock_schema(self) -> None:
        await self.take_any_time()
        await self.command(f"SELECT pg_advisory_xact_lock({lock_key(SCHEMA_LOCK)})")

    async def another_process_leads(self) -> bool:
        [(free,)] = await self.rows(f"SELECT pg_try_advisory_xact_lock({lock_key(LEADER_LOCK)})")
        return not free

    async def table_names(self) -> set[str]:
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return {name for (name,) in await self.rows(sql)}

    async def has_table(self, name: str) -> bool:
        return name in await self.table_names()

    async def last_serial(self, table: str, column: str) -> int:
        [(sequence,)] = await self.rows("SELECT pg_get_serial_sequence(?, ?)", table, column)
        [(value, given_out)] = await self.rows(f"SELECT last_value, is_called FROM {sequence}")
        return cast(int, value if given_out else value - 1)

    async def set_last_serial(self, table: str, column: str, last: int) -> None:
        sql = "SELECT setval(pg_get_serial_sequence(?, ?), ?, FALSE)"
        await self.run(sql, table, column, last + 1)

    async def tell_other_processes(self) -> None:
        self.has_wakeups = True

    async def broadcast(self, text: str) -> None:
        await self.command(f"SELECT pg_notify({BROADCAST_CHANNEL}, $1)", text)

    async def _fetch(self, sql: str, parameters: Row) -> Sequence[Row]:
        sql = in_dialect(sql, self._locking)
        with translated(self._raw):
            rows = await self._raw.fetch(sql, *_storable(parameters), timeout=self._seconds)
        return [tuple(row) for row in rows]


def lock_key(purpose: int) -> str:
    return f"{purpose << 32} + {SCHEMA_NUMBER}"


def in_dialect(sql: str, locking: bool) -> str:
    """
    >>> in_dialect("SELECT '?' FROM chats WHERE id IN (?, ?) {lock}", locking=True)
    "SELECT '?' FROM chats WHERE id IN ($1, $2) FOR NO KEY UPDATE"
    """
    numbers = itertools.count(1)
    sql = LITERAL_OR_PARAMETER.sub(lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql)
    # FOR UPDATE would also hold up every insert whose foreign key points at the row.
    sql = sql.replace("{lock}", "FOR NO KEY UPDATE" if locking else "")
    sql = sql.replace("{serial}", "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY")
    return sql.replace("{bytewise}", 'COLLATE "C"')


@contextmanager
def translated(raw: "Raw | None" = None) -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StorageUnavailable("PostgreSQL does not answer") from error
    except OSError as error:
        raise StorageUnavailable(
            f"PostgreSQL is out of reach: {error.strerror or error}"
        ) from error
    except asyncpg.PostgresError as error:
        outdated = isinstance(error, asyncpg.InvalidCachedStatementError)  # by a migration
        if outdated or (error.sqlstate or "").startswith(TRANSIENT_FAULTS):
            # Not the error's details, which may quote a row.
            raise StorageUnavailable(f"PostgreSQL: {error.args[0]}") from error
        raise
    except (asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        if isinstance(error, asyncpg.InternalClientError) or (raw and is_lost(raw)):
            raise StorageUnavailable("the connection to PostgreSQL was lost") from error
        raise


def is_lost(raw: "Raw") -> bool:
    try:
        return raw.is_closed()
    except asyncpg.InterfaceError:  # the pool has already taken it back
        return True


def _storable(values: Row) -> list[object]:
    """PostgreSQL's text cannot hold a NUL."""
    return [v.replace("\0", "\ufffd") if isinstance(v, str) else v for v in values]
