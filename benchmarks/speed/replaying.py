"""Has the bare bot make again, table by table, the calls that Igroteka made."""

import asyncio
import contextlib
import json
import os
import subprocess
import sys
from collections import defaultdict, deque

from benchmarks.speed.club import cpu_seconds
from tests.processes import ROOT, eventually

REPLAYED = ("sendMessage", "editMessageText", "deleteMessage")


async def replay(club, calls, at_once, seconds):
    """Its moves a CPU-second, until the calls or the seconds run out."""
    telegram, polled = club.telegram, []
    moves, queues = _by_move(calls, club.players)
    script = {
        "token": telegram.token,
        "url": club.bot.settings["api_url"],
        "at_once": at_once,
        "moves": [calls for _, calls in moves],
        "messages": {
            chat.id: [message.id for message in chat.messages if message.from_bot]
            for chat in telegram.chats.values()
        },
    }
    path = club.bot.folder / "script.json"
    path.write_text(json.dumps(script))
    telegram.updates.pending.clear()
    telegram.watchers[:] = [polled.append]
    command = (sys.executable, "-m", "benchmarks.speed.bare_bot", path)
    with subprocess.Popen(command, cwd=ROOT, env={**os.environ, "no_proxy": "*"}) as bare:
        try:
            await eventually(lambda: any(c.method == "deleteWebhook" for c in polled), "its start")
            before = cpu_seconds(bare.pid)
            share_made = await _tap_through(club, moves, queues, seconds)
            return share_made * len(moves) / (cpu_seconds(bare.pid) - before)
        finally:
            bare.kill()


def _by_move(calls, players):
    """Each move as its player and the calls up to the table's next answer; each group's moves."""
    group_of = _groups_by_chat(players)
    mover_of = {tap.id: tap.user for tap in players.ledger.taps}
    moves, queues = [], defaultdict(deque)
    for call in calls:
        if mover := mover_of.get(call.params.get("callback_query_id")):
            queues[group_of[mover.id]].append(len(moves))
            moves.append((mover, []))
        elif call.method in REPLAYED and (queue := queues[group_of[call.chat_id]]):
            moves[queue[-1]][1].append((call.method, call.params))
    return moves, queues


async def _tap_through(club, moves, queues, seconds):
    """A table taps again once its last move's calls are in. Gives the share of calls made."""
    group_of, awaited, finished = _groups_by_chat(club.players), {}, asyncio.Event()
    left = total = sum(len(calls) for _, calls in moves)

    def tap_next(group):
        while queues[group] and not awaited.get(group):
            number = queues[group].popleft()
            mover, calls = moves[number]
            awaited[group] = len(calls)
            mover.tap(mover.dm.last, str(number))

    def watch(call):
        nonlocal left
        if call.method in REPLAYED:
            left -= 1
            awaited[group_of[call.chat_id]] -= 1
            tap_next(group_of[call.chat_id])
            if not left:
                finished.set()

    club.telegram.watchers[:] = [watch]
    for group in club.players.groups:
        tap_next(group)
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(finished.wait(), seconds)
    club.telegram.watchers.clear()
    return 1 - left / total


def _groups_by_chat(players):
    return {chat.id: group for group in players.groups for chat in (group, *group.members)}
