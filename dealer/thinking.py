"""Asks the computer players for moves without stalling the bot."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from random import Random
from typing import Any

from games.protocol import AnyGame, Level

log = logging.getLogger(__name__)

PATIENCE = 4.0  # seconds; a search is sized to take well under one
QUEUED_PER_WORKER = 3


class Thinkers:
    """Hard thinks in worker processes. When they are busy, late or dead, Normal moves instead."""

    def __init__(
        self, hire: Callable[[], Executor], workers: int, rng: Random, patience: float = PATIENCE
    ) -> None:
        self._hire = hire
        self._patience = patience
        self._places = workers * QUEUED_PER_WORKER
        self._rng = rng
        self._pool: Executor | None = None

    async def choose(self, game: AnyGame, view: Any, level: Level) -> Any:
        rng = Random(self._rng.getrandbits(64))
        if level is not Level.HARD:
            return game.choose(view, level, rng)
        if self._places:
            self._places -= 1
            pool = None
            try:
                pool = self._pool = self._pool or self._hire()
                async with asyncio.timeout(self._patience):
                    loop = asyncio.get_running_loop()
                    return await loop.run_in_executor(pool, game.choose, view, level, rng)
            except (BrokenExecutor, OSError) as error:  # a timeout is an OSError too
                log.warning("the workers failed (%s), and are replaced", type(error).__name__)
                if pool is self._pool:
                    self.dismiss()
            finally:
                self._places += 1
        return game.choose(view, Level.NORMAL, rng)

    def dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None


class WorkerProcesses(ProcessPoolExecutor):
    """Processes that go when they are dismissed, in mid-thought too, or when the bot is killed."""

    def __init__(self, workers: int) -> None:
        # Forking a process that runs threads is not safe.
        super().__init__(workers, multiprocessing.get_context("spawn"), _settle_in)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        processes = list((self._processes or {}).values())  # public only from Python 3.14
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        for process in processes:
            process.kill()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which dismisses us
    if hasattr(os, "nice"):
        os.nice(5)  # people's taps come first
    threading.Thread(target=_follow_the_bot_out, daemon=True).start()


def _follow_the_bot_out() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    bot.join()
    os._exit(0)
