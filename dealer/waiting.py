"""What the background loops share: sleeping until work is due, and surviving its failures."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import TypeVar

from storage.database import StorageUnavailable
from storage.store import Store, Transaction

log = logging.getLogger(__name__)

Clock = Callable[[], float]
Result = TypeVar("Result")

SHORTEST_SLEEP = 0.001  # a timer may fire slightly early, and the loop must not spin meanwhile
LONGEST_RETRY = 2.0
RETRY_AFTER_A_FAULT = 60  # a table whose work has raised must not hold up the others


class Alarm:
    """Lets a loop sleep until the earliest time that anyone has asked for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._at = inf
        self._moved = asyncio.Event()

    def ring_by(self, at: float) -> None:
        if at < self._at:
            self._at = at
            self._moved.set()

    def ring(self) -> None:
        self.ring_by(-inf)

    async def wait(self, longest: float) -> None:
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + longest
        while (left := min(self._at - self._clock(), give_up_at - loop.time())) > 0:
            self._moved.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(max(left, SHORTEST_SLEEP)):
                    await self._moved.wait()
        self._at = inf


async def retry_storage(work: Callable[[], Awaitable[Result]]) -> Result:
    """Do the work, again and again while the database is away."""
    pause = 0.0
    while True:
        try:
            return await work()
        except StorageUnavailable as error:
            if not pause:
                log.warning("the database is away, so work waits: %s", error)
            pause = min(LONGEST_RETRY, max(0.05, 2 * pause))
            await asyncio.sleep(pause)


@asynccontextmanager
async def if_it_fails(
    store: Store, what: str, set_aside: Callable[[Transaction], Awaitable[None]]
) -> AsyncIterator[None]:
    """Logs a fault in one piece of work, and takes that piece out of the way of the others."""
    try:
        yield
    except StorageUnavailable:
        raise
    except Exception:
        log.exception("%s failed", what)
        async with store.writing() as tx:
            await set_aside(tx)
