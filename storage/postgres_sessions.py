"""The two PostgreSQL connections that a process keeps open outside its pool.

One holds the advisory lock that picks the leader, and the other receives broadcasts.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

import asyncpg

from storage.database import StorageUnavailable
from storage.postgres_connection import BROADCAST_CHANNEL, LEADER_LOCK, lock_key, translated

log = logging.getLogger(__name__)

Connect = Callable[..., Awaitable["asyncpg.Connection[Any]"]]

LISTENER_CHECKS_EVERY = 3.0  # seconds; a connection can be lost without any error
LISTENER_RETRIES_AFTER = 0.5


@dataclass(frozen=True)
class LeaderTimeouts:
    """In seconds. A new leader starts at most `release + ask + lease` after the old one dies."""

    ask: float = 0.5  # how often the others try the lock, and the leader its connection
    # A leader that hears nothing for this long stops. So a new one waits as long before it starts.
    lease: float = 3.0
    release: float = 4.0  # the server takes the lock from a leader that is silent for this long


class Leadership:
    def __init__(self, connect: Connect, channel: str, timeouts: LeaderTimeouts) -> None:
        self.held = False
        self._connect = connect
        self._channel = channel
        self._timeouts = timeouts

    async def lead(self, work: Callable[[], Awaitable[None]], wake: Callable[[], None]) -> None:
        async def win_and_serve(raw: "asyncpg.Connection[Any]") -> None:
            try:
                await self._win(raw, wake)
                await self._serve(raw, work)
            finally:
                self.held = False

        await _reconnecting(self._connect, win_and_serve, self._timeouts.lease, self._timeouts.ask)

    async def _win(self, raw: "asyncpg.Connection[Any]", wake: Callable[[], None]) -> None:
        timeouts = self._timeouts
        ask = partial(raw.fetchval, timeout=timeouts.lease)
        with translated(raw):
            await ask(f"SET idle_session_timeout = {round(timeouts.release * 1000)}")
            while not await ask(f"SELECT pg_try_advisory_lock({lock_key(LEADER_LOCK)})"):
                await asyncio.sleep(timeouts.ask)
            async with asyncio.timeout(timeouts.lease):
                await raw.add_listener(self._channel, lambda *_: wake())
        self.held = True

    async def _serve(
        self, raw: "asyncpg.Connection[Any]", work: Callable[[], Awaitable[None]]
    ) -> None:
        async def work_after_the_handover() -> None:
            await asyncio.sleep(self._timeouts.lease)
            log.info("this process now leads")
            await work()

        working = asyncio.create_task(work_after_the_handover())
        watching = asyncio.create_task(_watch(raw, self._timeouts.ask, self._timeouts.lease))
        try:
            await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                log.warning("this process stops leading: %s", watching.exception())
                await watching
            await working
        finally:
            # The lock is kept until the work has wound down.
            working.cancel()
            try:
                await asyncio.gather(working, return_exceptions=True)
            finally:
                watching.cancel()
                await asyncio.gather(watching, return_exceptions=True)


async def listen(connect: Connect, on_broadcast: Callable[[str | None], None]) -> None:
    async def follow(raw: "asyncpg.Connection[Any]") -> None:
        with translated(raw):
            async with asyncio.timeout(LISTENER_CHECKS_EVERY):
                channel = await raw.fetchval(f"SELECT {BROADCAST_CHANNEL}")
                await raw.add_listener(channel, lambda *notice: on_broadcast(str(notice[-1])))
        on_broadcast(None)
        await _watch(raw, LISTENER_CHECKS_EVERY, patience=2 * LISTENER_CHECKS_EVERY)

    await _reconnecting(connect, follow, LISTENER_CHECKS_EVERY, LISTENER_RETRIES_AFTER)


async def _reconnecting(
    connect: Connect, use: Callable[..., Awaitable[None]], timeout: float, retry_after: float
) -> None:
    """Calls `use` with a new connection, and again whenever that is lost."""
    while True:
        try:
            with translated():
                raw = await connect(timeout=timeout)
            try:
                return await use(raw)
            finally:
                raw.terminate()
        except StorageUnavailable as error:
            log.debug("a connection outside the pool is down: %s", error)
        await asyncio.sleep(retry_after)


async def _watch(raw: "asyncpg.Connection[Any]", every: float, patience: float) -> NoReturn:
    """Raises `StorageUnavailable` once the connection closes, or is silent for `patience`."""
    now, closed = asyncio.get_running_loop().time, asyncio.Event()
    raw.add_termination_listener(lambda _: closed.set())
    with translated(raw):
        async with asyncio.timeout(patience) as deadline:
            while True:
                asked_at = now()
                await raw.execute("SELECT 1")
                deadline.reschedule(asked_at + patience)
                with suppress(TimeoutError):
                    async with asyncio.timeout(every):
                        await closed.wait()
