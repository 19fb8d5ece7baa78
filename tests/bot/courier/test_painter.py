import asyncio
import os
import pickle
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass

import pytest

from bot.courier.painter import Painter
from dealer.workers import WorkerProcesses
from games.registry import GAMES
from tests.support.evening import NO_LIMITS, Evening, Inline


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


async def test_a_dead_worker_costs_no_picture_and_is_replaced():
    class Dead(Inline):
        def submit(self, work):
            raise BrokenExecutor

    workers = [Inline(), Dead()]
    painter = Painter(workers.pop)
    for _ in range(3):
        assert await painter.draw(Signature()) == Signature().draw()
    assert not workers


@pytest.mark.parametrize("game", GAMES)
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
