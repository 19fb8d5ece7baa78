"""How long /top, /stats, /history and a move take, with few and with many games stored.

    python -m benchmarks.club

One game is played for real, and copied, log and all, until the database holds that many. A
twentieth of the copies belong to the group and the people who are then timed. A time runs from
the person's action until the bot has sent all that it will, in CPU time of this process, which
includes the fake Telegram; the wall time beside it also has the waits for the disk.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.support import virtual_time
from tests.support.databases import SqliteFile
from tests.support.evening import NO_LIMITS, Evening, move_buttons, turn_message

GAMES_A_GROUP = 20
OURS_EVERY = 20


def multiply(path, games):
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games})"
    shift = f"(CASE WHEN i % {OURS_EVERY} = 0 THEN 0 ELSE 10 + 10 * (i / {GAMES_A_GROUP}) END)"
    groups = f"(SELECT DISTINCT {shift} AS shift FROM n WHERE shift > 0)"
    with closing(sqlite3.connect(path)) as db, db:
        for copy in (
            f"INTO tables SELECT i, chat_id - {shift}, thread_id, kind, phase, NULL, NULL,"
            " ended_at - i, document, counted, slot FROM n, tables WHERE id = 1",
            "INTO log SELECT i, number, entry FROM n CROSS JOIN log WHERE table_id = 1",
            f"INTO table_people SELECT i, person_id + {shift}, live FROM n, table_people"
            " WHERE table_id = 1",
            f"INTO results SELECT person_id + {shift}, i, game, ended_at - i, place, players,"
            " rating, rating_change FROM n, results WHERE table_id = 1",
            "INTO tallies SELECT person_id + shift, game, with_people, games, wins, best_score,"
            f" streak FROM {groups}, tallies",
            "INTO ratings SELECT chat_id - shift, game, person_id + shift, name, mu, sigma, games"
            f" FROM {groups}, ratings",
        ):
            db.execute(f"{numbers} INSERT {copy}")


async def club_of(evening, games):
    group, people = await evening.lobby("pearls", 2)
    group.forbid_photos()
    await evening.press(people[0], group, "button-begin")
    await evening.play_out(group)
    await evening.crash()
    multiply(evening.home.path, games)
    await evening.start()
    anna, boris = people

    async def move():
        if not evening.mover(people):
            for person, text in ((anna, "/newgame pearls"), (boris, "/join"), (anna, "/begin")):
                await evening.say(person, group, text)
        mover = evening.mover(people)
        message = turn_message(mover)
        return lambda: mover.tap(message, move_buttons(message)[0])

    def command(chat, text):
        async def prepare():
            return lambda: anna.say(chat, text)

        return prepare

    return {
        "/top": command(group, "/top"),
        "/stats": command(anna.dm, "/stats"),
        "/history": command(anna.dm, "/history"),
        "a move": move,
    }


async def timed(evening, prepare):
    act = await prepare()
    calls, wall, cpu = len(evening.calls), time.perf_counter(), time.process_time()
    act()
    await asyncio.sleep(0.05)
    assert len(evening.calls) > calls
    return 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - wall)


async def measure(folder, sizes, rounds):
    few, many = (
        Evening(SqliteFile(folder / f"{n}.db"), sockets=True, validate=False, **NO_LIMITS)
        for n in sizes
    )
    async with few, many:
        clubs = [(e, await club_of(e, n)) for e, n in zip((few, many), sizes, strict=True)]
        print(f"median ms of {rounds}, CPU (wall): {sizes[0]:,} games, {sizes[1]:,} games, ratio")
        for action in clubs[0][1]:
            # In turn, so that a machine whose speed drifts treats both alike.
            pairs = [[await timed(e, club[action]) for e, club in clubs] for _ in range(rounds)]
            (cpu, wall), (more_cpu, more_wall) = (
                map(median, zip(*times, strict=True)) for times in zip(*pairs, strict=True)
            )
            print(
                f"{action:9}{cpu:5.1f} ({wall:.1f})  {more_cpu:5.1f} ({more_wall:.1f})"
                f"  {more_cpu / cpu:.2f} ({more_wall / wall:.2f})"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        virtual_time.run(measure(Path(folder), (1000, args.games), args.rounds))


if __name__ == "__main__":
    main()
