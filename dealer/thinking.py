"""Asks the computer players for moves without stalling the bot."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import Any

from dealer.workers import WorkerPool, WorkersFailed
from games.protocol import AnyGame, Level

log = logging.getLogger(__name__)

PATIENCE = 4.0  # seconds; a search is sized to take well under one
QUEUED_PER_WORKER = 3


class Thinkers:
    """Hard thinks in worker processes. When they are busy, late or failing, Normal moves."""

    def __init__(
        self,
        make_executor: Callable[[], Executor],
        workers: int,
        rng: Random,
        patience: float = PATIENCE,
    ) -> None:
        self._patience = patience
        self._places = workers * QUEUED_PER_WORKER
        self._rng = rng
        self._pool = WorkerPool("the thinkers", make_executor)

    async def choose(self, game: AnyGame, view: Any, level: Level) -> Any:
        rng = Random(self._rng.getrandbits(64))
        if level is not Level.HARD:
            return game.choose(view, level, rng)
        if self._places:
            self._places -= 1
            try:
                return await self._pool.run(partial(game.choose, view, level, rng), self._patience)
            except WorkersFailed:
                pass
            except Exception:  # such as no memory, or a processor too old for NumPy
                log.exception("Hard could not think, so Normal moves")
            finally:
                self._places += 1
        return game.choose(view, Level.NORMAL, rng)

    def shut_down(self) -> None:
        self._pool.shut_down()
