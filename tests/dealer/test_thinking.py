import asyncio
import multiprocessing
import os
from concurrent.futures import Executor, Future
from random import Random

import pytest

from dealer.thinking import IDLE_AFTER, LEAST_EFFORT, TIMEOUT, Priority, Thinkers
from dealer.worker_processes import WorkerProcesses
from games.kit.game import Level, hard_move
from tests.support.games import REVIEWABLE


class Signing:
    """A game whose every move says which level chose it, and in which process."""

    @staticmethod
    def choose(view, level, rng, effort=1.0):
        return level, os.getpid()


class Hurrying:
    """A game whose every move is its view and the effort that it was given."""

    @staticmethod
    def choose(view, level, rng, effort):
        return view, effort


@pytest.fixture
def a_second_a_job(monkeypatch):
    """Gives the jobs' results, in the order in which they got a worker."""
    results = []

    async def run(pool, job, timeout):
        results.append(result := job())
        await asyncio.sleep(1)
        return result

    monkeypatch.setattr("dealer.workers.WorkerPool.run", run)
    return results


def test_hard_thinks_in_a_worker_and_a_killed_worker_is_replaced():
    async def scene():
        thinkers = Thinkers(lambda: WorkerProcesses(1), 1, Random(1), timeout=60)
        try:
            assert await thinkers.choose(Signing, None, Level.EASY) == (Level.EASY, os.getpid())
            level, first = await thinkers.choose(Signing, None, Level.HARD)
            assert level is Level.HARD
            assert first != os.getpid()

            [worker] = [p for p in multiprocessing.active_children() if p.pid == first]
            worker.kill()
            level, second = await thinkers.choose(Signing, None, Level.HARD)
            assert level is Level.HARD
            assert second not in (first, os.getpid())
        finally:
            thinkers.shut_down()

    asyncio.run(scene())


async def test_a_table_goes_first_then_one_person_then_the_background(a_second_a_job):
    thinkers = Thinkers(Executor, 1, Random(1))
    asked = [Priority.BACKGROUND, *reversed(Priority)]
    await asyncio.gather(*(thinkers.run(lambda p=p: p, p) for p in asked))
    assert a_second_a_job == [Priority.BACKGROUND, *Priority]


async def test_tables_that_never_pause_do_not_starve_a_solo_game(a_second_a_job):
    thinkers = Thinkers(Executor, 1, Random(1))

    async def table():
        for _ in range(20):
            await thinkers.run(lambda: "table", Priority.TABLE)

    await asyncio.gather(table(), table(), table(), thinkers.run(lambda: "solo", Priority.SOLO))
    assert a_second_a_job.index("solo") < 7


async def test_background_work_leaves_a_worker_for_people(a_second_a_job):
    thinkers = Thinkers(Executor, 2, Random(1))
    await thinkers.run(int, Priority.SOLO)
    reviews = asyncio.gather(*(thinkers.run(int, Priority.BACKGROUND) for _ in range(3)))
    await asyncio.sleep(0.5)
    async with asyncio.timeout(1.1):
        await thinkers.run(int, Priority.SOLO)
    await reviews


async def test_on_an_idle_bot_background_work_takes_every_worker_and_yields_the_next(
    a_second_a_job,
):
    thinkers = Thinkers(Executor, 2, Random(1))
    await thinkers.run(lambda: "hint", Priority.SOLO)
    await asyncio.sleep(IDLE_AFTER)
    reviews = asyncio.gather(*(thinkers.run(int, Priority.BACKGROUND) for _ in range(6)))
    await asyncio.sleep(0.5)
    await thinkers.run(lambda: "hint", Priority.SOLO)
    await reviews
    assert a_second_a_job == ["hint", 0, 0, "hint", 0, 0, 0, 0]


async def test_in_a_crowd_hard_thinks_less_and_normal_never_moves(a_second_a_job):
    thoughts = []
    thinkers = Thinkers(Executor, 2, Random(1), thoughts.append)
    asked = [*[Priority.SOLO] * 100, Priority.TABLE]
    *solos, table = await asyncio.gather(
        *(thinkers.choose(Hurrying, "hard", Level.HARD, priority) for priority in asked)
    )
    efforts = [effort for _, effort in solos]
    assert (min(efforts), efforts[-1], table) == (LEAST_EFFORT, 1, ("hard", 1))
    assert sorted(thought.effort for thought in thoughts) == sorted([*efforts, 1])


async def test_a_job_that_is_given_up_frees_its_place(a_second_a_job):
    thinkers = Thinkers(Executor, 1, Random(1))
    jobs = [asyncio.create_task(thinkers.run(int, Priority.SOLO)) for _ in range(3)]
    await asyncio.sleep(0.5)
    jobs[0].cancel()
    jobs[1].cancel()
    async with asyncio.timeout(1.1):
        await jobs[2]


@pytest.mark.parametrize("game", REVIEWABLE.values(), ids=REVIEWABLE)
def test_the_effort_sets_each_games_budget(game, monkeypatch):
    def laps_within_the_budget(head_starts, lap, may_go_on):
        laps = 0
        while may_go_on():
            lap(list(head_starts))
            laps += 1
        return laps

    monkeypatch.setattr(
        f"{type(game).__module__[:-5]}.computer.hard.search.race", laps_within_the_budget
    )
    state = game.start(3, 0, {})
    state, _ = game.apply(state, game.deal(state, Random(1)))
    view = game.view(state, game.to_move(state), {})
    assert [hard_move(game, view, Random(1), effort) for effort in (0, 0.001)] == [0, 1]


async def test_workers_that_hang_are_replaced_and_the_fallback_is_counted(monkeypatch, caplog):
    loop, pools, thoughts = asyncio.get_running_loop(), [], []
    monkeypatch.setattr(loop, "run_in_executor", lambda *_: loop.create_future())
    thinkers = Thinkers(lambda: pools.append(1) or Executor(), 1, Random(1), thoughts.append)
    assert await thinkers.choose(Signing, None, Level.HARD) == (Level.NORMAL, os.getpid())
    assert (len(pools), [(t.effort, t.seconds) for t in thoughts]) == (2, [(0, 2 * TIMEOUT)])
    assert "Normal chooses" in caplog.text


def test_normal_moves_when_hard_fails(caplog):
    class Failing(Executor):
        def submit(self, work, /, *args):
            future = Future()
            future.set_exception(MemoryError())
            return future

    thinkers = Thinkers(Failing, 1, Random(1))
    assert asyncio.run(thinkers.choose(Signing, None, Level.HARD)) == (Level.NORMAL, os.getpid())
    assert "MemoryError" in caplog.text
