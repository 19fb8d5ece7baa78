"""Tasks that run side by side, and get a moment to finish when the bot stops."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class BackgroundTasks:
    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._tasks: dict[asyncio.Task[None], None] = {}  # ordered, unlike a set
        self._failure: BaseException | None = None
        self._on_failure = on_failure

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._done)

    def check(self) -> None:
        """Raise what a task has raised, if one has."""
        if self._failure:
            raise self._failure

    async def shut_down(self, grace: float) -> None:
        try:
            if self._tasks and grace:
                await asyncio.wait(self._tasks, timeout=grace)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        del self._tasks[task]
        if not task.cancelled() and (failure := task.exception()):
            self._failure = self._failure or failure
            self._on_failure()
