"""Four tables in one group; and each kind of company, playing each game in each language.

    python -m benchmarks.company [tables] [companies]

The real bot talks HTTP to the fake Telegram, which holds it to the real flood limits. Time is
virtual, so the figures hold the limits and the network's delay, but no CPU time.
"""

import argparse
import asyncio
import sys
import tempfile
from itertools import product
from math import inf
from pathlib import Path

from benchmarks.speed.figures import Report, percentile
from games.catalogue import GAMES
from playground.telegram import Latency
from table.model import Phase
from tests.support import virtual_time
from tests.support.buttons import table_and_turn, table_named_by
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening, move_buttons, transcript, turn_message

TABLES, SEATS = 4, 3
GAP = 10
SECONDS = 200  # no game is over sooner
SEEDS = range(6)
DAY = 24 * 3600


async def seat_a_club(evening, games, language="en"):
    """A table for each game, all in one group."""
    add = evening.telegram.add_user
    tables = [[add(f"Player {t}{s}", language) for s in range(SEATS)] for t in range(len(games))]
    group = evening.telegram.add_group("Club", [person for table in tables for person in table])
    group.owner.add_bot(group)
    await evening.settle()
    for game, (host, *others) in zip(games, tables, strict=True):
        for person in (host, *others):
            person.say(person.dm, "/start")
        await evening.say(host, group, f"/newgame {game}")
        for person in others:
            await evening.say(person, group, "/join")
        await evening.say(host, group, "/begin")
    return group, tables


async def keep_pace(evening, people, until, taps):
    """A move every GAP seconds, however late the buttons for the last one were."""
    due_at = evening.now() + evening.rng.uniform(0, GAP)
    while due_at < until:
        await asyncio.sleep(due_at - evening.now())
        while True:
            mover = evening.mover(people)
            if mover:
                buttons = move_buttons(message := turn_message(mover))
                button = next((b for b in buttons if b.data.startswith("m:")), buttons[0])
                tap = mover.tap(message, button)
                if button.data.startswith("m:"):
                    break
            assert evening.now() < due_at + 6 * GAP, transcript(people[0].dm, last=1)
            await asyncio.sleep(1.5)
        taps.append(tap)
        due_at += GAP


def datas_of(call):
    rows = call.params.get("reply_markup", {}).get("inline_keyboard", ())
    return [button.get("callback_data", "") for row in rows for button in row]


def lags(evening, group, taps):
    """From each tap: to the next player's buttons, and to its table's message in the group."""
    writes = [c for c in evening.calls if c.carried_out and c.method.startswith(("send", "edit"))]
    stored_at = {c.params.get("callback_query_id"): c.at for c in evening.calls}
    for tap in taps:
        table, turn = table_and_turn(tap.data)
        buttons = message = inf
        for call in (call for call in writes if call.at >= tap.made_at):
            named = [data for data in datas_of(call) if table_named_by(data) == table]
            moves = [data for data in named if data.startswith(("m:", "c:"))]
            if moves and table_and_turn(moves[0])[1] > turn:
                buttons = min(buttons, call.carried_out_at)
            if named and call.chat_id == group.id and call.at >= stored_at[tap.id]:
                message = min(message, call.carried_out_at)
        yield buttons - tap.made_at, message - tap.made_at, table


async def four_tables(path, seed):
    async with Evening(QuickSqliteFile(path), seed=seed, validate=False) as evening:
        group, tables = await seat_a_club(evening, [*GAMES] * (TABLES // len(GAMES)))
        evening.telegram.latency, taps = Latency(seed=seed), []
        until = evening.now() + SECONDS
        await asyncio.gather(*(keep_pace(evening, people, until, taps) for people in tables))
        await evening.wait(60)
        return list(lags(evening, group, taps)), len(evening.floods())


def tables(report, folder):
    print(f"{TABLES} tables in one group, pictures, a move every {GAP} s at each, with latency")
    runs = [virtual_time.run(four_tables(folder / f"tables-{seed}", seed)) for seed in SEEDS]
    found = [lag for run, _ in runs for lag in run]
    report.figure("moves", len(found))
    report.figure("429s", sum(floods for _, floods in runs), most=0)
    report.figure(
        "next player's buttons, 95th", percentile([b for b, *_ in found], 95), "s", most=2
    )
    for table in range(1, TABLES + 1):
        waits = [message for _, message, at in found if at == table]
        report.figure(f"table {table}'s message, 95th", percentile(waits, 95), "s", most=15)


async def friends(evening, game, language):
    host, *others = people = [evening.telegram.add_user(name, language) for name in "ABC"]
    await evening.say(host, host.dm, f"/invite {game}")
    [link] = (link for link in host.dm.last.links if "start=" in link)
    for person in others:
        person.open_link(link)
        await evening.settle()
    await evening.say(host, host.dm, "/begin")
    await evening.play_out(host.dm, people)


async def one_phone(evening, game, language):
    """Gives the messages and edits that each move costs, the deal and the result aside."""
    parent = evening.telegram.add_user("Anna", language)
    for name in ("Masha", "Petya"):
        await evening.say(parent, parent.dm, f"/addguest {name}")
    await evening.tap(parent, parent.dm.last, f"game:1:{game}")
    await evening.say(parent, parent.dm, "/begin")
    since = len(evening.calls)
    await evening.play_out(parent.dm, [parent], wander=0)
    moves = sum(player.own_moves for player in (await evening.table()).players)
    return (len(evening.sent_to(parent.dm, since)) - 1) / moves


async def club(evening, game, language):
    group, _ = await seat_a_club(evening, [game] * 2, language)
    while any(table.live for table, _ in await evening.games()):
        await evening.play_out(group)


async def by_post(evening, game, language):
    """A day's clock, and a move after hours of it."""
    group, people = await evening.lobby(game, 3, language)
    await evening.tap(people[0], group.last, f"option:1:clock:{DAY}")
    await evening.wait(2 * 3600)
    await evening.say(people[0], group, "/begin")
    await evening.wait(2 * 3600)
    await evening.play_out(group)


async def played(path, company, game, language):
    async with Evening(QuickSqliteFile(path), sockets=True, validate=False) as evening:
        figure = await company(evening, game, language)
        assert {table.phase for table, _ in await evening.games()} == {Phase.FINISHED}
        return figure


def companies(report, folder):
    print("each company, to the end of each game, in each language")
    for number, case in enumerate(
        product((friends, one_phone, club, by_post), GAMES, ("en", "ru"))
    ):
        cost = virtual_time.run(played(folder / f"company-{number}", *case))
        name = f"{case[0].__name__}, {case[1]}, {case[2]}"
        if cost is None:
            print(f"  {name}: finished", flush=True)
        else:
            report.figure(f"{name}: messages a move", cost, most=2)


def main():
    parts = {"tables": tables, "companies": companies}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    chosen, report = parser.parse_args().parts or list(parts), Report()
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        for name in chosen:
            parts[name](report, Path(folder))
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
