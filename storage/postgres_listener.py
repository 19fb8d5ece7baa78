"""Hears what the processes broadcast to each other, on a connection of its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NoReturn

import asyncpg

from storage.database import StorageUnavailable
from storage.postgres_connection import BROADCAST_CHANNEL, translated

log = logging.getLogger(__name__)

CHECK_EVERY = 3.0  # a connection can die without a word
RETRY_AFTER = 0.5


async def listen(
    connect: Callable[..., Awaitable["asyncpg.Connection[Any]"]],
    hear: Callable[[str | None], None],
) -> NoReturn:
    while True:
        try:
            with translated():
                raw = await connect(timeout=CHECK_EVERY)
            try:
                with translated(raw):
                    await _follow(raw, hear)
            finally:
                raw.terminate()
        except StorageUnavailable as error:
            log.debug("not hearing the other processes: %s", error)
        await asyncio.sleep(RETRY_AFTER)


async def _follow(raw: "asyncpg.Connection[Any]", hear: Callable[[str | None], None]) -> NoReturn:
    closed = asyncio.Event()
    raw.add_termination_listener(lambda _: closed.set())
    async with asyncio.timeout(CHECK_EVERY):
        channel = await raw.fetchval(f"SELECT {BROADCAST_CHANNEL}")
        await raw.add_listener(channel, lambda *notice: hear(str(notice[-1])))
    hear(None)
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(CHECK_EVERY):
                await closed.wait()
        await raw.execute("SELECT 1", timeout=CHECK_EVERY)
