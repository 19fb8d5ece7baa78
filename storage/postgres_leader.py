"""Picks the one process that leads, by an advisory lock held on a connection of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import asyncpg

from storage.database import StorageUnavailable
from storage.postgres_connection import LEADER_LOCK, lock_key, translated

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LeaderTimeouts:
    """In seconds. A new leader starts at most `release + ask + lease` after the old one dies."""

    ask: float = 0.5  # how often the others try the lock, and the leader its connection
    # A leader that hears nothing for this long stops. So a new one waits as long before it starts.
    lease: float = 3.0
    release: float = 4.0  # the server takes the lock from a leader that is silent for this long


class Leadership:
    def __init__(
        self,
        connect: Callable[..., Awaitable["asyncpg.Connection[Any]"]],
        channel: str,
        timeouts: LeaderTimeouts,
    ) -> None:
        self.held = False
        self._connect = connect
        self._channel = channel
        self._timeouts = timeouts

    async def lead(self, work: Callable[[], Awaitable[None]], wake: Callable[[], None]) -> None:
        while True:
            try:
                with translated():
                    raw = await self._connect(timeout=self._timeouts.lease)
                try:
                    await self._win(raw, wake)
                    return await self._serve(raw, work)
                finally:
                    self.held = False
                    raw.terminate()
            except StorageUnavailable as error:
                log.debug("not leading: %s", error)
            await asyncio.sleep(self._timeouts.ask)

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
        watching = asyncio.create_task(self._watch(raw))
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

    async def _watch(self, raw: "asyncpg.Connection[Any]") -> None:
        """Raises `StorageUnavailable` as soon as the lock may be somebody else's."""
        now, timeouts = asyncio.get_running_loop().time, self._timeouts
        closed = asyncio.Event()
        raw.add_termination_listener(lambda _: closed.set())
        with translated(raw):
            async with asyncio.timeout(timeouts.lease) as lease:
                while True:
                    asked_at = now()
                    await raw.execute("SELECT 1")
                    lease.reschedule(asked_at + timeouts.lease)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(timeouts.ask):
                            await closed.wait()
