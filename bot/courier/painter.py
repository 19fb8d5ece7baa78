"""Draws pictures in a process of its own."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor

from bot.screens.screen import Picture

log = logging.getLogger(__name__)

PATIENCE = 10.0


class Painter:
    """A thread would not do: it holds Python's lock, and every query of every tap waits for it."""

    def __init__(self, hire: Callable[[], Executor]) -> None:
        self._hire = hire
        self._worker: Executor | None = None

    async def draw(self, picture: Picture) -> bytes:
        worker = None
        try:
            worker = self._worker = self._worker or self._hire()
            async with asyncio.timeout(PATIENCE):
                return await asyncio.get_running_loop().run_in_executor(worker, picture.draw)
        except (BrokenExecutor, OSError) as error:  # a timeout is an OSError too
            if worker is self._worker:
                log.warning("the painter failed (%s), and is replaced", type(error).__name__)
                self.dismiss()
        return await asyncio.to_thread(picture.draw)

    def dismiss(self) -> None:
        if self._worker:
            self._worker.shutdown(wait=False)
            self._worker = None
