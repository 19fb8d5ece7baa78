import asyncio
import multiprocessing
import os
from concurrent.futures import Executor, Future
from random import Random

from dealer.thinking import QUEUED_PER_WORKER, Thinkers
from dealer.workers import WorkerProcesses
from games.protocol import Level


class Signing:
    """A game whose every move says which level chose it, and in which process."""

    @staticmethod
    def choose(view, level, rng):
        return level, os.getpid()


class Silent(Executor):
    def __init__(self):
        self.futures = []

    def submit(self, work, /, *args):
        self.futures.append(Future())
        return self.futures[-1]


def test_hard_thinks_in_a_worker_and_a_killed_worker_is_replaced():
    async def scene():
        thinkers = Thinkers(lambda: WorkerProcesses(1), 1, Random(1), patience=60)
        try:
            assert await thinkers.choose(Signing, None, Level.EASY) == (Level.EASY, os.getpid())
            level, first = await thinkers.choose(Signing, None, Level.HARD)
            assert level is Level.HARD
            assert first != os.getpid()

            [worker] = [p for p in multiprocessing.active_children() if p.pid == first]
            worker.kill()
            assert await thinkers.choose(Signing, None, Level.HARD) == (Level.NORMAL, os.getpid())
            level, second = await thinkers.choose(Signing, None, Level.HARD)
            assert level is Level.HARD
            assert second not in (first, os.getpid())
        finally:
            thinkers.shut_down()

    asyncio.run(scene())


def test_normal_moves_when_the_workers_are_busy_or_late():
    async def scene():
        pools = []
        thinkers = Thinkers(lambda: pools.append(Silent()) or pools[-1], 1, Random(1), patience=0)
        turns = [thinkers.choose(Signing, None, Level.HARD) for _ in range(QUEUED_PER_WORKER + 2)]
        assert {level for level, _ in await asyncio.gather(*turns)} == {Level.NORMAL}
        assert [len(pool.futures) for pool in pools] == [QUEUED_PER_WORKER]
        await thinkers.choose(Signing, None, Level.HARD)
        assert len(pools) == 2

    asyncio.run(scene())


def test_normal_moves_when_hard_fails(caplog):
    class Failing(Executor):
        def submit(self, work, /, *args):
            future = Future()
            future.set_exception(MemoryError())
            return future

    thinkers = Thinkers(Failing, 1, Random(1))
    assert asyncio.run(thinkers.choose(Signing, None, Level.HARD)) == (Level.NORMAL, os.getpid())
    assert "MemoryError" in caplog.text
