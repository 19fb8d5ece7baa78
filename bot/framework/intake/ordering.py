"""Keeps the updates of one chat, and of one table, in order, and lets the rest overtake."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager


class OrderedQueues:
    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Event] = {}

    def __len__(self) -> int:
        return len(self._last)

    def join(
        self, queues: Sequence[Hashable], also_behind: Sequence[Hashable] = ()
    ) -> AbstractAsyncContextManager[None]:
        """Take a place now. Entering the result waits for those ahead."""
        ahead = [self._last[queue] for queue in (*queues, *also_behind) if queue in self._last]
        passed = asyncio.Event()
        self._last.update(dict.fromkeys(queues, passed))
        return self._wait_for_turn(queues, ahead, passed)

    @asynccontextmanager
    async def _wait_for_turn(
        self, queues: Sequence[Hashable], ahead: Sequence[asyncio.Event], passed: asyncio.Event
    ) -> AsyncIterator[None]:
        try:
            for other in ahead:
                await other.wait()
            yield
        finally:
            passed.set()
            for queue in queues:
                if self._last.get(queue) is passed:
                    del self._last[queue]
