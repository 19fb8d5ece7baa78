"""Draws pictures in a process of its own."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor

from dealer.workers import WorkerPool, WorkersFailed
from games.kit.pictures.picture import Picture
from games.kit.pictures.seats import ROBOT

log = logging.getLogger(__name__)

TIMEOUT = 10.0  # after which the process counts as hung
PATIENCE = 1.0  # seconds that an urgent message waits for its picture


class Painter:
    """A thread would not do: it holds Python's lock, and every query of every tap waits for it."""

    def __init__(self, make_executor: Callable[[], Executor]) -> None:
        self._pool = WorkerPool("the painter", make_executor)
        self._jobs: dict[asyncio.Task[bytes | None], float] = {}  # when each began, oldest first

    def start(self) -> None:
        """Start the process now, since that can take longer than a turn will wait."""
        self._begin(ROBOT.draw)

    async def draw(self, picture: Picture, urgent: bool = False) -> bytes | None:
        """`None` if it cannot be drawn or, when `urgent`, not within a second."""
        if urgent and self._behind() >= PATIENCE:
            return None
        # A late job is left to finish: only its timeout can tell that the process has hung.
        job = self._begin(picture.draw)
        await asyncio.wait([job], timeout=PATIENCE if urgent else 2 * TIMEOUT)
        return job.result() if job.done() else None

    def shut_down(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._pool.shut_down()

    def _behind(self) -> float:
        now = asyncio.get_running_loop().time()
        return now - next(iter(self._jobs.values()), now)

    def _begin(self, draw: Callable[[], bytes]) -> asyncio.Task[bytes | None]:
        job = asyncio.create_task(self._run(draw))
        self._jobs[job] = asyncio.get_running_loop().time()
        job.add_done_callback(self._jobs.pop)
        return job

    async def _run(self, draw: Callable[[], bytes]) -> bytes | None:
        try:
            try:
                return await self._pool.run(draw, TIMEOUT)
            except WorkersFailed as failure:
                hung = isinstance(failure.__cause__, TimeoutError)
                return None if hung else await asyncio.to_thread(draw)
        except Exception:
            log.exception("a picture could not be drawn")
            return None
