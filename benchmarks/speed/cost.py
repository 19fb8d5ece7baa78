"""What a move costs, beside a bare bot and beside many other games."""

import time

from benchmarks.speed.club import open_club, peak_megabytes
from benchmarks.speed.copies import add_copies
from benchmarks.speed.replaying import REPLAYED, replay
from tests.support.processes import eventually

# The library's own choice for a concurrent bot, and one at which its connection pool is cheaper.
CONCURRENCIES = (256, 8, 2)
COMPARED = (*REPLAYED, "answerCallbackQuery")
LOOKUPS = ("getChatMember", "getMe")  # the baseline is spared these, so they count against us


async def throughput(report, tables=200, seconds=20):
    """limits lifted, text tables, durable commits, 200 tables whose players never pause"""
    async with open_club(tables, pictures=False) as club:
        stretch = await club.measure(gap=0, seconds=seconds, warm_up=3)
        await club.bot.caught_up()
        await club.bot.terminate()
        # The baseline draws and uploads nothing, so neither may we.
        calls = [call for call in stretch.calls if call.method not in LOOKUPS]
        assert not (others := {c.method for c in calls if c.carried_out} - set(COMPARED)), others
        ours = len(stretch.taps) / (stretch.cpu_seconds + stretch.workers_cpu_seconds)
        calls_a_move = len(calls) / len(stretch.taps)
        report.figure("Bot API calls a move", calls_a_move)
        report.figure("moves a second", len(stretch.taps) / seconds)
        report.figure("moves a CPU-second", ours)
        baselines = []
        for at_once in CONCURRENCIES:
            baselines.append(await replay(club, calls, at_once, seconds) / calls_a_move)
            report.figure(f"the bare library, {at_once} updates at once", baselines[-1])
    report.figure("share of the better baseline", 100 * ours / max(baselines), "%", least=85)


async def size(report, tables=10_000, seconds=15):
    """10,000 open games against 1,000; in each case 200 are played with pictures and no pause"""
    costs = []
    for games in (tables // 10, tables):
        async with open_club(max(1, tables // 50)) as club:
            await club.bot.terminate()
            async with club.bot.database() as database:
                await add_copies(database, games - len(club.players.groups))
            start_up = await _time_the_start(club)
            stretch = await club.measure(gap=0, seconds=seconds, warm_up=3)
            costs.append(1000 * stretch.cpu_seconds / len(stretch.taps))
            print(f" {games} games")
            report.figure("from the command to its first reply", start_up, "s", most=2)
            memory = sum(map(peak_megabytes, club.bot.family()))
            report.figure("peak memory, with its painter", memory, "MB", most=150)
            report.figure("CPU time a move, without drawing", costs[-1], "ms")
    report.figure("the cost of a move grows", costs[1] / costs[0], "x", most=1.2)


async def _time_the_start(club):
    person = club.players.groups[0].owner
    tap, began_at = person.tap(person.dm.last, "peek:0"), time.time()
    await club.bot.start(wait=False)
    await eventually(lambda: tap.answered, "an answer")
    return tap.answered_at - began_at
