"""Keeps the updates of one chat, and of one table, in order, and lets the rest overtake."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager


class Lanes:
    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Event] = {}

    def __len__(self) -> int:
        return len(self._last)

    def join(
        self, lanes: Sequence[Hashable], also_behind: Sequence[Hashable] = ()
    ) -> AbstractAsyncContextManager[None]:
        """Take a place now. Entering the result waits for those ahead."""
        ahead = [self._last[lane] for lane in (*lanes, *also_behind) if lane in self._last]
        passed = asyncio.Event()
        self._last.update(dict.fromkeys(lanes, passed))
        return self._drive(lanes, ahead, passed)

    @asynccontextmanager
    async def _drive(
        self, lanes: Sequence[Hashable], ahead: Sequence[asyncio.Event], passed: asyncio.Event
    ) -> AsyncIterator[None]:
        try:
            for other in ahead:
                await other.wait()
            yield
        finally:
            passed.set()
            for lane in lanes:
                if self._last.get(lane) is passed:
                    del self._last[lane]
