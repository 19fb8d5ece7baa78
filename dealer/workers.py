"""Processes for the work that would hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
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


class WorkerProcesses(ProcessPoolExecutor):
    """Processes that exit when they are shut down, even in mid-job, or when the bot is killed."""

    def __init__(self, workers: int) -> None:
        # Forking a process that runs threads is not safe.
        super().__init__(workers, multiprocessing.get_context("spawn"), _prepare_worker)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        processes = list((self._processes or {}).values())  # public only from Python 3.14
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        for process in processes:
            process.kill()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which shuts us down
    if hasattr(os, "nice"):
        os.nice(5)  # people's taps come first
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
