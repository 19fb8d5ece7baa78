"""Runs in other processes the work that would hold up the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class WorkersFailed(Exception):
    """The workers died, hung or could not be started. The next job gets new ones."""


class WorkerPool:
    """Starts its workers when they are first needed, and replaces them when they fail."""

    def __init__(self, name: str, make_executor: Callable[[], Executor]) -> None:
        self._name = name
        self._make_executor = make_executor
        self._executor: Executor | None = None

    async def run(self, job: Callable[[], Result], timeout: float) -> Result:
        """`job` must pickle. Raises `WorkersFailed`, or whatever the job raises."""
        executor = None
        try:
            executor = self._executor = self._executor or self._make_executor()
            async with asyncio.timeout(timeout):
                return await asyncio.get_running_loop().run_in_executor(executor, job)
        except (BrokenExecutor, OSError) as error:  # a timeout is an OSError too
            if executor is self._executor:
                log.warning("%s failed (%s): starting afresh", self._name, type(error).__name__)
                self.shut_down()
            raise WorkersFailed from error

    def shut_down(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False)
            self._executor = None
