import asyncio
import os
import pickle
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from bot.framework.courier.painter import Painter
from dealer.worker_processes import WorkerProcesses
from dealer.workers import WorkerPool, WorkersFailed
from games.catalogue import GAMES
from tests.support.evening import NO_LIMITS, Evening, Inline, table_message, turn_message
from tests.support.games import ILLUSTRATED
from tests.support.processes import ROOT


@dataclass(frozen=True)
class Signature:
    def draw(self):
        return str(os.getpid()).encode()


def test_another_process_draws():
    painter = Painter(lambda: WorkerProcesses(1))
    try:
        assert asyncio.run(painter.draw(Signature())) != Signature().draw()
    finally:
        painter.shut_down()


@pytest.mark.parametrize("game", ILLUSTRATED)
def test_a_process_that_draws_is_spared_the_large_libraries(game):
    pictures = f"games.{GAMES[game].folder.name}.pictures.table"
    script = f"import sys, dealer.worker_processes, {pictures}; print(*sys.modules)"
    loaded = subprocess.check_output((sys.executable, "-c", script), cwd=ROOT, text=True).split()
    assert "PIL" in loaded
    assert not {"asyncio", "ssl", "numpy", "telegram", "fluent"} & set(loaded)


async def test_a_dead_worker_costs_no_picture_and_is_replaced():
    class Dead(Inline):
        def submit(self, work):
            raise BrokenExecutor

    workers = [Inline(), Dead()]
    painter = Painter(workers.pop)
    for _ in range(3):
        assert await painter.draw(Signature()) == Signature().draw()
    assert not workers


@pytest.mark.parametrize("game", ILLUSTRATED)
async def test_pictures_can_be_handed_to_a_process(database, game):
    class Pickling(Inline):
        def submit(self, work):
            return super().submit(pickle.loads(pickle.dumps(work)))

    async with Evening(
        database, validate=False, environment={"make_executor": Pickling}, **NO_LIMITS
    ) as evening:
        group, people = await evening.game(game, 3)
        await evening.say(people[0], people[0].dm, f"/rules {game}")
        assert any(message.photo for message in group.messages)
        assert people[0].dm.last.photo


async def fails(pool, job, timeout):
    raise ValueError("no such sprite")


async def hangs(pool, job, timeout):
    await asyncio.sleep(timeout)
    raise WorkersFailed from TimeoutError()


@pytest.mark.parametrize("trouble", [fails, hangs])
async def test_a_turn_whose_picture_fails_or_is_late_goes_out_as_text(database, trouble):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        group, people = await evening.game("pearls", 2)
        began = evening.now()
        with patch.object(WorkerPool, "run", trouble):
            await evening.move(people)
        turn = turn_message(evening.mover(people))
        assert not turn.photo and "The row" in turn.text and "Your hand" in turn.text
        assert not turn.silent and turn.sent_at - began < 1.1
        assert "The row" in table_message(group).text
        assert bool(evening.errors) == (trouble is fails)
        evening.errors.clear()

        await evening.wait(20)
        await evening.move(people)
        assert turn.photo and table_message(group).photo


async def test_nothing_more_is_queued_for_a_painter_that_is_a_second_behind():
    painter, now = Painter(Inline), asyncio.get_running_loop().time
    began = now()
    with patch.object(WorkerPool, "run", autospec=True, side_effect=hangs) as run:
        for _ in range(5):
            assert await painter.draw(Signature(), urgent=True) is None
    assert run.call_count == 1 and now() - began < 1.1
    painter.shut_down()
