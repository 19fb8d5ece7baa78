"""Work that many may ask for at once: done once for all, or a few pieces at a time for each."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class SharedWork(Generic[Result]):
    """All who ask under one key get the result of one run. It is kept for `keep` seconds."""

    def __init__(self, keep: float = 0) -> None:
        self._keep = keep
        self._runs: dict[Hashable, asyncio.Task[Result]] = {}

    async def result(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Result]]
    ) -> Result:
        if key not in self._runs:
            self._runs[key] = asyncio.create_task(self._run(key, work))
        return await asyncio.shield(self._runs[key])  # one who gives up does not stop the others

    def cancel(self) -> None:
        for run in self._runs.values():
            run.cancel()

    async def _run(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        keep = 0.0  # a failure is not kept
        try:
            result, keep = await work(), self._keep
            return result
        finally:
            if keep:
                asyncio.get_running_loop().call_later(keep, self._runs.pop, key)
            else:
                del self._runs[key]


class PersonalQueues:
    """Each person has `places` pieces of work under way at most. Their others wait behind those."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._queues: dict[int, asyncio.Semaphore] = {}
        self._lengths: Counter[int] = Counter()

    def length(self, person: int) -> int:
        return self._lengths[person]

    @asynccontextmanager
    async def turn(self, person: int) -> AsyncIterator[None]:
        self._lengths[person] += 1
        try:
            async with self._queues.setdefault(person, asyncio.Semaphore(self._places)):
                yield
        finally:
            self._lengths[person] -= 1
            if not self._lengths[person]:
                del self._lengths[person], self._queues[person]
