"""How Hard fares when many play it at once, on virtual time."""

import asyncio
import itertools
import time
from unittest import mock

from benchmarks.speed.figures import percentile
from benchmarks.speed.quota import busy_day
from bot.framework.metrics import Metrics
from dealer.workers import WorkerPool
from games.catalogue import GAMES
from games.kit.game import hard_move

WORKERS = 2
SLOWDOWN = 1.5  # the bot and its painter take a third of the two cores


async def hard(report, tables=100, seconds=60, seed=1):
    """100 solo games against Hard, a move every 10 s in each, on two cores"""
    thoughts, really_run = [], WorkerPool.run

    async def run(pool, job, timeout):
        """Hard really searches, and holds its worker for the processor time that that took."""
        if getattr(job, "func", None) is not hard_move:
            return await really_run(pool, job, timeout)
        began_at = time.process_time()
        move = job()
        await asyncio.sleep(SLOWDOWN * (time.process_time() - began_at))
        return move

    with (
        mock.patch.object(WorkerPool, "run", run),
        mock.patch.object(Metrics, "count_thought", lambda _, thought: thoughts.append(thought)),
    ):
        async with busy_day(0, seed, {"workers": WORKERS}) as day:
            people = day.newcomers(tables)
            await day.settle()
            await day.begin()
            for person, game in zip(people, itertools.cycle(GAMES.values())):
                opponents = max(1, game.players[0] - 1)
                person.tap(person.dm.last, f"play:{game.id}:hard:{opponents}")
                await asyncio.sleep(10 / tables)
            thoughts.clear()
            await asyncio.sleep(seconds)

    efforts, waits = [t.effort for t in thoughts], [t.seconds for t in thoughts]
    report.figure("Hard's moves", len(thoughts))
    report.figure("made by Normal", efforts.count(0), most=0)
    report.figure("the least budget", 100 * min(efforts), "%", least=25)
    report.figure("the mean budget", 100 * sum(efforts) / len(efforts), "%")
    report.figure(
        "from its turn to its move, less the pace, 95th", percentile(waits, 95), "s", most=5
    )
    report.figure("the longest", max(waits), "s")
