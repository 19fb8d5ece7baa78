"""Shares the worker processes between computers' moves, hints and background work."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from functools import partial
from math import inf
from random import Random
from typing import Any, TypeVar

from dealer.shared_work import PersonalQueues, SharedWork
from dealer.workers import WorkerPool, WorkersFailed
from games.kit.game import AnyGame, Level, hard_move

log = logging.getLogger(__name__)

Result = TypeVar("Result")

TIMEOUT = 15.0  # for one job, once it has a worker; a search is sized to take under a second
LEAST_EFFORT = 0.25
FULL_EFFORT_QUEUE = 2  # jobs that may wait for each worker before Hard starts to think less
ANSWER_KEPT_FOR = 30.0  # seconds; by then it has been stored with its table
IDLE_AFTER = 10.0  # seconds with no move or hint, after which background work takes every worker


class Priority(Enum):
    """Seconds added to a job's due time, during which later jobs may overtake it."""

    TABLE = 0.0  # a move that several people are waiting for
    SOLO = 3.0  # a move or a hint that one person is waiting for
    BACKGROUND = inf


@dataclass(frozen=True)
class Thought:
    """How one of Hard's moves came about."""

    priority: Priority
    seconds: float  # the wait for a worker included
    effort: float  # the share of its usual budget; 0 if Normal had to move instead


@dataclass(eq=False)
class _Job:
    priority: Priority
    due_at: float
    may_start: asyncio.Event


class Thinkers:
    def __init__(
        self,
        make_executor: Callable[[], Executor],
        workers: int,
        rng: Random,
        on_thought: Callable[[Thought], None] = lambda thought: None,
        timeout: float = TIMEOUT,
    ) -> None:
        self._workers = workers
        self._rng = rng
        self._on_thought = on_thought
        self._timeout = timeout
        self._pool = WorkerPool("the thinkers", make_executor)
        self._waiting: list[_Job] = []
        self._running: set[_Job] = set()
        self._idle_from = -inf
        self._answers: SharedWork[Any] = SharedWork(ANSWER_KEPT_FOR)
        self._askers = PersonalQueues(1)

    async def run(self, job: Callable[[], Result], priority: Priority) -> Result:
        """Waits for a worker. `job` must pickle, and should take about a second at most, since
        nothing interrupts it. Raises `WorkersFailed`, or whatever the job raises."""
        async with self._worker(priority):
            return await self._run(job)

    async def answer(
        self, person: int, question: Hashable, search: Callable[[], Coroutine[Any, Any, Result]]
    ) -> Result:
        """One search for a question, however often it is asked, and one at a time for a person."""

        async def in_turn() -> Result:
            async with self._askers.turn(person):
                return await search()

        found: Result = await self._answers.result(question, in_turn)
        return found

    async def choose(
        self, game: AnyGame, view: Any, level: Level, priority: Priority = Priority.SOLO
    ) -> Any:
        """Under load Hard waits its turn and thinks less. Only if it fails does Normal move."""
        if level is Level.HARD:
            with suppress(WorkersFailed):
                return await self.choose_as_hard(game, view, priority)
            level = Level.NORMAL
        return game.choose(view, level, Random(self._rng.getrandbits(64)))

    async def choose_as_hard(self, game: AnyGame, view: Any, priority: Priority) -> Any:
        """Raises `WorkersFailed`, having counted and logged it, if Hard cannot think."""
        now = asyncio.get_running_loop().time
        asked_at, rng = now(), Random(self._rng.getrandbits(64))
        try:
            async with self._worker(priority):
                effort = self._effort(priority)
                move = await self._run(partial(hard_move, game, view, rng, effort))
        except Exception as error:  # such as no memory, or a processor too old for NumPy
            level = logging.WARNING if isinstance(error, WorkersFailed) else logging.ERROR
            log.log(level, "Hard could not think, so Normal chooses: %r", error.__cause__ or error)
            self._on_thought(Thought(priority, now() - asked_at, effort=0))
            raise WorkersFailed from error
        self._on_thought(Thought(priority, now() - asked_at, effort))
        return move

    def shut_down(self) -> None:
        self._answers.cancel()
        self._pool.shut_down()

    async def _run(self, job: Callable[[], Result]) -> Result:
        with suppress(WorkersFailed):  # it may be another job that brought them down
            return await self._pool.run(job, self._timeout)
        return await self._pool.run(job, self._timeout)

    def _effort(self, priority: Priority) -> float:
        rivals = sum(job.priority.value <= priority.value for job in self._waiting)
        return max(LEAST_EFFORT, min(1.0, FULL_EFFORT_QUEUE * self._workers / max(1, rivals)))

    @asynccontextmanager
    async def _worker(self, priority: Priority) -> AsyncIterator[None]:
        if not self._workers:
            raise WorkersFailed("there are no workers")
        now = asyncio.get_running_loop().time()
        if priority is not Priority.BACKGROUND:
            self._idle_from = now + IDLE_AFTER
        job = _Job(priority, now + priority.value, asyncio.Event())
        self._waiting.append(job)
        try:
            self._start_jobs()
            await job.may_start.wait()
            yield
        finally:
            if job in self._running:
                self._running.remove(job)
            else:
                self._waiting.remove(job)
            self._start_jobs()

    def _start_jobs(self) -> None:
        while self._waiting and len(self._running) < self._workers:
            job = min(self._waiting, key=lambda job: job.due_at)
            # While people need workers, background work leaves one free, if there are two.
            idle = asyncio.get_running_loop().time() >= self._idle_from
            spare = self._workers - len(self._running) > 1 or not self._running
            if job.priority is Priority.BACKGROUND and not (spare or idle):
                return
            self._waiting.remove(job)
            self._running.add(job)
            job.may_start.set()
