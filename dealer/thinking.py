"""Asks the computer players for moves without stalling the bot."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from random import Random
from typing import Any

from games.protocol import AnyGame, Level

log = logging.getLogger(__name__)

PATIENCE = 4.0  # seconds; a search is sized to take well under one
QUEUED_PER_WORKER = 3


class Thinkers:
    """Hard thinks in worker processes. When they are busy, late or failing, Normal moves."""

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
            except Exception:  # such as no memory, or a processor too old for NumPy
                log.exception("Hard could not think, so Normal moves")
            finally:
                self._places += 1
        return game.choose(view, Level.NORMAL, rng)

    def dismiss(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
