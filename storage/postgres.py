"""The PostgreSQL driver: any number of processes, kept apart by row locks."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from typing import Any, Self
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

import asyncpg

from storage.database import StorageError, StorageUnavailable
from storage.postgres_connection import (
    ANSWER_SECONDS,
    SCHEMA_NUMBER,
    PostgresConnection,
    is_lost,
    translated,
)
from storage.postgres_sessions import Connect, Leadership, LeaderTimeouts, listen

OLDEST_POSTGRES = 14  # for idle_session_timeout
MOST_CONNECTIONS = 8  # and one more for the leader's lock, and one for the Mini App
CONNECT_SECONDS = 5.0
SESSION = {
    "application_name": "igroteka",
    # A process that freezes or is cut off must not keep a table from the others.
    "idle_in_transaction_session_timeout": "6s",
    "lock_timeout": "8s",
}
BAD_URL = (
    "The database's URL must look like postgresql://user:password@host:5432/database."
    " In a password, write @ as %40, / as %2F, ? as %3F and # as %23"
)
NO_ROOT = (
    "To verify PostgreSQL's certificate, add &sslrootcert=FILE to the database's URL, where FILE"
    " holds the certificate of the authority that signed it"
)
LIBPQ_ONLY = (
    *("channel_binding", "gssencmode", "connect_timeout", "keepalives"),
    *("sslcompression", "sslsni", "fallback_application_name"),
)
NOT_IN_ASYNCPG = (
    "The PostgreSQL driver cannot do {}. Take it out of IGROTEKA_DATABASE_URL; to be sure of the"
    " server, put sslmode=verify-full&sslrootcert=FILE there instead"
)


class PostgresDatabase:
    def __init__(
        self, pool: "asyncpg.Pool[Any]", connect: Connect, channel: str, timeouts: LeaderTimeouts
    ) -> None:
        self._connect = connect
        self._pool = pool
        self._leadership = Leadership(connect, channel, timeouts)
        self._channel = channel
        self._collisions: WeakKeyDictionary[asyncio.Task[Any], str] = WeakKeyDictionary()

    @classmethod
    async def open(cls, url: str, timeouts: LeaderTimeouts | None = None) -> Self:
        """Raises `StorageUnavailable` if waiting may help, and else `StorageError`."""
        url = for_asyncpg(url)
        connect = partial(asyncpg.connect, url, server_settings=SESSION)
        channel = f"igroteka_{await _check_server(url)}"
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=MOST_CONNECTIONS,
            max_inactive_connection_lifetime=0,
            timeout=CONNECT_SECONDS,
            server_settings=SESSION,
            init=_count_like_sqlite,
            reset=_leave_as_it_is,
        )
        return cls(pool, connect, channel, timeouts or LeaderTimeouts())

    @asynccontextmanager
    async def transaction(self, durable: bool) -> AsyncIterator[PostgresConnection]:
        task = asyncio.current_task()
        assert task is not None
        try:
            async with self._borrowed(locking=True) as connection:
                await connection.command(
                    "BEGIN ISOLATION LEVEL READ COMMITTED;"
                    f" SET LOCAL synchronous_commit = {'on' if durable else 'off'}"
                )
                yield connection
                # Only the leader listens, and it need not notify itself.
                if connection.has_wakeups and not self._leadership.held:
                    await connection.command(f"NOTIFY {self._channel}")
                if await connection.command("COMMIT") != "COMMIT":
                    raise RuntimeError("the transaction went on after a statement had failed")
        except asyncpg.UniqueViolationError as error:
            # After losing a race, a retry sees the winner's row. So the same collision twice is a
            # bug.
            if self._collisions.get(task) == str(error):
                raise
            self._collisions[task] = str(error)
            raise StorageUnavailable("another transaction wrote the same row first") from error
        self._collisions.pop(task, None)

    def reading(self) -> AbstractAsyncContextManager[PostgresConnection]:
        return self._borrowed(locking=False)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[PostgresConnection]:
        async with self._borrowed(locking=False) as connection:
            await connection.command("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            await connection.take_any_time()
            yield connection
            await connection.command("COMMIT")

    async def wipe_deleted(self, rebuild_up_to: float) -> bool:
        return True  # the files are the server's, and so is the vacuuming

    async def lead(self, work: Callable[[], Awaitable[None]], wake: Callable[[], None]) -> None:
        await self._leadership.lead(work, wake)

    async def listen(self, on_broadcast: Callable[[str | None], None]) -> None:
        await listen(self._connect, on_broadcast)

    async def close(self) -> None:
        # A pool that fails to close drops its connections anyway.
        with suppress(StorageUnavailable), translated():
            async with asyncio.timeout(1):
                await self._pool.close()

    @asynccontextmanager
    async def _borrowed(self, locking: bool) -> AsyncIterator[PostgresConnection]:
        with translated():
            raw = await self._pool.acquire(timeout=ANSWER_SECONDS)
        connection = PostgresConnection(raw, locking)
        reusable = False
        try:
            yield connection
            reusable = True
        except Exception as error:
            in_doubt = isinstance(error, StorageUnavailable) or is_lost(raw)
            with suppress(StorageUnavailable):
                if not in_doubt and raw.is_in_transaction():
                    await connection.command("ROLLBACK")
                reusable = not in_doubt
            raise
        finally:
            if not is_lost(raw) and not reusable:
                raw.terminate()  # the server rolls back, and we need not wait for it to say so
            await self._pool.release(raw)


def for_asyncpg(url: str) -> str:
    """Without libpq's parameters that asyncpg lacks, and would send on as settings."""
    address, _, query = url.partition("?")
    kept = []
    for parameter in filter(None, query.split("&")):
        name, _, value = parameter.partition("=")
        if name in ("channel_binding", "gssencmode") and value == "require":
            raise StorageError(NOT_IN_ASYNCPG.format(parameter))
        if not name.startswith(LIBPQ_ONLY):
            kept.append(parameter)
    return f"{address}?{'&'.join(kept)}" if kept else address


async def _check_server(url: str) -> int:
    """Check that the server will do, and return the number of our schema in it."""
    try:
        parts = urlsplit(url)
        if parts.netloc.count("@") > 1 or "@" in parts.path or parts.fragment:
            raise StorageError(BAD_URL)
        with translated():
            try:
                raw = await asyncpg.connect(url, timeout=CONNECT_SECONDS, server_settings=SESSION)
            except (asyncpg.CannotConnectNowError, asyncpg.TooManyConnectionsError):
                raise
            except asyncpg.PostgresError as error:
                if isinstance(error, asyncpg.PostgresConnectionError):
                    raise
                raise StorageError(f"PostgreSQL refuses to let us in: {error.args[0]}") from None
    except StorageUnavailable as error:
        raise StorageUnavailable(
            f"{error}. Check that it runs, and IGROTEKA_DATABASE_URL"
        ) from error
    except (ValueError, OverflowError, IndexError) as error:  # their texts quote pieces of the URL
        raise StorageError(NO_ROOT if "root certificate" in str(error) else BAD_URL) from None

    try:
        if (version := raw.get_server_version().major) < OLDEST_POSTGRES:
            raise StorageError(f"PostgreSQL {version} is too old: {OLDEST_POSTGRES} is needed")
        [(encoding, schema)] = await PostgresConnection(raw, locking=False).rows(
            f"SELECT current_setting('server_encoding'), {SCHEMA_NUMBER}"
        )
    finally:
        raw.terminate()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StorageError(f"The database's encoding is {encoding}: make one with ENCODING 'UTF8'")
    if schema is None:
        raise StorageError("The search_path names no schema that this user may use: create one")
    return int(schema)


async def _count_like_sqlite(raw: "asyncpg.Connection[Any]") -> None:
    """SUM and AVG give an int or a float, never a Decimal."""
    await raw.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )


async def _leave_as_it_is(_: "asyncpg.Connection[Any]") -> None:
    """Nothing outlives our transactions, so the pool's usual reset would be a wasted trip."""
