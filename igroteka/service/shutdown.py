"""Runs a process's work until SIGINT or SIGTERM, and makes sure that it then exits."""

import asyncio
import logging
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from queue import SimpleQueue
from types import FrameType

log = logging.getLogger(__name__)

LONGEST_SHUTDOWN = 4.0  # seconds


class Shutdown:
    """Once this exists, SIGINT and SIGTERM mean a clean stop. Make it before any slow import."""

    def __init__(self) -> None:
        self._stopping = False
        self._cancel: Callable[[], object] = lambda: None
        self._signals: SimpleQueue[int] = SimpleQueue()  # the one queue that a handler may use
        threading.Thread(target=self._force_exit, daemon=True).start()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)

    def run_until_stopped(self, work: Callable[[], Awaitable[None]]) -> None:
        """Returns when the work has ended, or has been stopped by a signal."""

        async def main() -> None:
            task, loop = asyncio.ensure_future(work()), asyncio.get_running_loop()
            self._cancel = lambda: loop.call_soon_threadsafe(task.cancel)
            if self._stopping:
                task.cancel()
            try:
                await task
            except asyncio.CancelledError:
                if not self._stopping:
                    raise
                log.info("stopped")

        asyncio.run(main())

    def _stop(self, number: int, frame: FrameType | None) -> None:
        if not self._stopping:  # a second Ctrl-C must not cut the cleaning up short
            self._stopping = True
            self._signals.put(number)
            with suppress(RuntimeError):  # the loop has already closed
                self._cancel()

    def _force_exit(self) -> None:
        """What is stuck, on a silent database perhaps, is left: a game survives even kill -9."""
        self._signals.get()
        time.sleep(LONGEST_SHUTDOWN)
        os._exit(0)
