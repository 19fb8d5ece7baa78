"""A thousand pages at once."""

import asyncio
import tempfile
from collections import defaultdict
from dataclasses import replace
from math import inf
from pathlib import Path

from benchmarks.pages.players import on_the_page
from benchmarks.speed.club import cpu_seconds, open_club, peak_megabytes
from benchmarks.speed.figures import percentile
from igroteka.service.connections import connections_allowed
from tests.support.busy_day import BusyDay
from tests.support.databases import QuickSqliteFile
from tests.support.paced_play import right_at
from tests.support.pages import with_app

GAP = 10
WARM_UP = 20


async def live(report, tables, seconds):
    """the bot in its own process, on loopback; the real limits, pictures, a move every 10 s"""
    connections_allowed()  # raises the limit on open files, which the pages need here too
    app = with_app()
    async with open_club(tables) as club:
        bot, clock = club.bot, club.telegram.clock
        bot.settings |= {"app_url": app["app_url"], "listen": "{}:{}".format(*app["listen"])}
        await club.impose_the_limits()
        await asyncio.sleep(2)
        async with on_the_page(club.telegram, app["listen"], club.players.groups, GAP) as players:
            await asyncio.sleep(WARM_UP)
            since, cpu = clock(), cpu_seconds(bot.pid)
            await asyncio.sleep(seconds)
            cpu = cpu_seconds(bot.pid) - cpu
            await asyncio.sleep(2)
            memory = sum(map(peak_megabytes, bot.family()))
        club.players.begun.clear()  # the club's ledger knows only of moves made in the chat
    moves = players.moves_between(since, since + seconds)
    waits = [1000 * wait for move in moves for wait in move.waits]
    _report_the_pace(report, players, moves, seconds)
    report.figure("a move to the others' pages, median", percentile(waits, 50), "ms", most=50)
    report.figure("a move to the others' pages, 99th", percentile(waits, 99), "ms", most=250)
    report.figure("peak memory, with its painter", memory, "MB", most=250)
    report.figure("the bot's share of one core", 100 * cpu / seconds, "%")
    report.figure("429s", sum(call.status == 429 for call in club.players.calls), most=0)


async def quota(report, tables, seconds):
    """on virtual time; the real limits and latency, a move every 10 s at each group table"""
    with tempfile.TemporaryDirectory() as folder:
        day = BusyDay(QuickSqliteFile(Path(folder) / "igroteka.db"))
        day.settings = replace(day.settings, **with_app())
        async with day:
            await day.seat(tables)
            await day.begin()
            day.players.stop()  # nobody taps in the chat
            listen, groups = day.settings.listen, day.players.groups
            async with on_the_page(day.telegram, listen, groups, GAP) as players:
                await asyncio.sleep(WARM_UP)
                since = day.now()
                await asyncio.sleep(seconds + 20)
            moves = players.moves_between(since, since + seconds)
            messages, lags = day.messages_between(since, since + seconds), _lags(day, players)
            lags = [lags[id(move)] for move in moves]
            _report_the_pace(report, players, moves, seconds)
            report.figure("messages a second", len(messages) / seconds)
            private = sum(call.chat_id > 0 for call in messages)
            report.figure("of them to private chats", private / seconds)
            report.figure("group's table, median", percentile(lags, 50), "s")
            report.figure("group's table, 95th", percentile(lags, 95), "s", most=6)
            report.figure("429s", len(day.floods()), most=0)


def _lags(day, players):
    """From each move until its group's message shows it."""
    written, lags = defaultdict(list), {}
    for call in sorted(day.messages_between(0, inf), key=lambda call: call.at):
        written[call.chat_id].append((call.at, call.carried_out_at))
    for group, moves in players.moves.items():
        for move, next_at in zip(moves, [*(m.made_at for m in moves[1:]), inf], strict=False):
            lags[id(move)] = right_at(written[group.id], move.answered_at, next_at) - move.made_at
    return lags


def _report_the_pace(report, players, moves, seconds):
    what = f"{len(players.pages)} pages, {len(moves)} moves: at a table one every"
    report.figure(what, len(players.moves) * seconds / len(moves), "s")
