"""Draws pictures in a process of its own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor

from bot.pictures.picture import Picture
from dealer.workers import WorkerPool, WorkersFailed

TIMEOUT = 10.0


class Painter:
    """A thread would not do: it holds Python's lock, and every query of every tap waits for it."""

    def __init__(self, make_executor: Callable[[], Executor]) -> None:
        self._pool = WorkerPool("the painter", make_executor)

    async def draw(self, picture: Picture) -> bytes:
        try:
            return await self._pool.run(picture.draw, TIMEOUT)
        except WorkersFailed:
            return await asyncio.to_thread(picture.draw)

    def shut_down(self) -> None:
        self._pool.shut_down()
