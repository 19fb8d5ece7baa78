"""How the quota is shared, with the real limits and a real network's delay, on virtual time."""

import asyncio
import contextlib
import tempfile
from pathlib import Path

from benchmarks.speed.figures import percentile
from tests.support.busy_day import BusyDay
from tests.support.databases import QuickSqliteFile


@contextlib.asynccontextmanager
async def busy_day(tables, seed=1, environment=None):
    with tempfile.TemporaryDirectory() as folder:
        async with BusyDay(QuickSqliteFile(Path(folder) / "igroteka.db"), seed, environment) as day:
            await day.seat(tables)
            yield day
            day.players.stop()


async def capacity(report, tables=85, seconds=180, seed=1):
    """the real limits and latency, pictures in every hand, a move every 10 s at 85 tables"""
    async with busy_day(tables, seed) as day:
        await day.begin()
        await asyncio.sleep(20)
        lags, messages = await day.watch(seconds, tail=15)
        moves = len(lags.buttons)
        report.figure(f"{tables} tables, {moves} moves: one every", tables * seconds / moves, "s")
        report.figure("messages a move", len(messages) / moves)
        _report_the_load(report, day, messages, seconds)
        report.figure("next player's buttons, median", percentile(lags.buttons, 50), "s")
        report.figure("next player's buttons, 95th", percentile(lags.buttons, 95), "s", most=2)
        report.figure("mover's hand, 95th", percentile(lags.mover, 95), "s", most=6)
        report.figure("group's table, 95th", percentile(lags.group, 95), "s", most=6)
        report.figure("longest wait for buttons", max(lags.buttons), "s")


async def crowds(report, tables=10, seconds=120, seed=1):
    """the same at 10 tables, on a quiet day and during each of four crowds"""
    for scene in (_quiet, _all_at_once, _a_stream, _after_an_outage, _subscribers):
        print(f" {scene.__doc__}")
        async with busy_day(tables, seed) as day, scene(day, report) as crowd_lasts:
            lags, messages = await day.watch(watched := min(seconds, crowd_lasts or seconds))
            _report_the_load(report, day, messages, watched, least=27 if crowd_lasts else None)
            moves = len(lags.buttons)
            report.figure(
                f"buttons in {moves} moves, 95th", percentile(lags.buttons, 95), "s", most=2
            )
            report.figure("longest wait for buttons", max(lags.buttons), "s", most=4)


@contextlib.asynccontextmanager
async def _quiet(day, report):
    """no crowd"""
    await day.begin()
    yield 0


@contextlib.asynccontextmanager
async def _all_at_once(day, report):
    """1,500 newcomers press Start within ten seconds"""
    await day.begin()
    for tenth in range(100):
        asyncio.get_running_loop().call_later(tenth / 10, day.newcomers, 15)
    yield 55


@contextlib.asynccontextmanager
async def _a_stream(day, report):
    """3,000 newcomers a minute"""
    await day.begin()
    async with day.newcomers_arriving(a_minute=3000):
        yield 600


@contextlib.asynccontextmanager
async def _after_an_outage(day, report):
    """10,000 have pressed Start during an outage; moves count once Telegram has handed them over"""
    await day.begin()
    await day.crash()
    day.newcomers(10_000)
    await asyncio.sleep(120)
    await day.start()
    started_at = day.now()
    while len(day.telegram.updates.pending) > 100:
        await asyncio.sleep(0.1)
    fetching = day.now() - started_at
    report.figure("fetching them, for which a tap waits too", fetching, "s")
    sent = day.messages_between(started_at + 2, day.now())
    report.figure("messages a second meanwhile", len(sent) / (fetching - 2), least=27)
    yield 300


@contextlib.asynccontextmanager
async def _subscribers(day, report):
    """a lobby opens in a group with 2,000 subscribers"""
    group = await day.big_group(2000)
    await day.begin()
    group.owner.say(group, f"/newgame@{day.telegram.username} pearls")
    yield 70


def _report_the_load(report, day, messages, seconds, least=None):
    report.figure("messages a second", len(messages) / seconds, least=least)
    held = sum(bool(call.stalled) for call in messages)
    report.figure("held back by Telegram for a second or more", 100 * held / len(messages), "%")
    report.figure("429s", len(day.floods()), most=0)
