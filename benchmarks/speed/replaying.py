"""Has the bare bot make again, table by table, the calls that Igroteka made."""

import asyncio
import json
import os
import subprocess
import sys
from collections import defaultdict, deque

from benchmarks.speed.club import cpu_seconds
from tests.support.processes import ROOT, eventually

REPLAYED = ("sendMessage", "editMessageText", "deleteMessage")
WARM_UP = 0.1  # of the calls; as many at the end, when tables run dry, do not count either


async def replay(club, calls, at_once, seconds):
    """Its calls a CPU-second, from when it has warmed up until the calls or seconds run out."""
    telegram, polled = club.telegram, []
    moves, queues = _by_move(calls, club.players)
    for _, of_the_move in moves:  # or an edit might change nothing since the last replay
        for _, params in of_the_move:
            if "text" in params:
                params["text"] += "."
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
            made = _tap_through(club, moves, queues)
            total = sum(1 + len(calls) for _, calls in moves)
            await eventually(lambda: len(made) >= WARM_UP * total, "it to warm up", 300)
            first, cpu_before = len(made), cpu_seconds(bare.pid)
            stop_at = telegram.clock() + seconds
            while len(made) < (1 - WARM_UP) * total and telegram.clock() < stop_at:
                await asyncio.sleep(0.05)
            refused = [call.description for call in made if not call.carried_out]
            assert len(refused) < len(made) / 20, refused[:5]
            return (len(made) - first) / (cpu_seconds(bare.pid) - cpu_before)
        finally:
            bare.kill()
            await asyncio.sleep(1)  # for its last requests


def _by_move(calls, players):
    """Each move as its player and the calls up to the table's next answer; each group's moves."""
    group_of = _groups_by_chat(players)
    mover_of = {tap.id: tap.user for tap in players.ledger.taps}
    moves, queues, sent_to = [], defaultdict(deque), set()
    for call in calls:
        if mover := mover_of.get(call.params.get("callback_query_id")):
            queues[group_of[mover.id]].append(len(moves))
            moves.append((mover, []))
        elif call.method in REPLAYED and (queue := queues[group_of[call.chat_id]]):
            if call.method == "sendMessage":
                sent_to.add(call.chat_id)
            if call.method != "deleteMessage" or call.chat_id in sent_to:
                moves[queue[-1]][1].append((call.method, call.params))
    return moves, queues


def _tap_through(club, moves, queues):
    """A table taps again once its last move's calls are in. Gives the growing list of calls."""
    group_of, awaited, made = _groups_by_chat(club.players), {}, []

    def tap_next(group):
        while queues[group] and not awaited.get(group):
            number = queues[group].popleft()
            mover, calls = moves[number]
            awaited[group] = len(calls)
            mover.tap(mover.dm.last, str(number))

    def watch(call):
        if call.method != "getUpdates":
            made.append(call)
        if call.method in REPLAYED:
            awaited[group_of[call.chat_id]] -= 1
            tap_next(group_of[call.chat_id])

    club.telegram.watchers[:] = [watch]
    for group in club.players.groups:
        tap_next(group)
    return made


def _groups_by_chat(players):
    return {chat.id: group for group in players.groups for chat in (group, *group.members)}
