"""Two bots on one PostgreSQL hold a tournament, and the leader is killed at each of its steps.

    python -m benchmarks.tournament_kills

It starts its own PostgreSQL and fake Telegram. Each round is begun by two `/begin` at once, which
may reach different bots. It fails if a move or a result is lost, or a round is dealt twice.
"""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.failover import Balancer
from games.catalogue import GAMES
from playground.server import serve
from playground.telegram import Limits, Telegram
from storage.opening import open_database
from storage.store import Store
from table.model import Phase
from table.outcomes import outcomes
from table.tournaments.model import Stage
from tests.support.evening import NAMES
from tests.support.ports import free_port
from tests.support.postgres import PostgresServer
from tests.support.processes import AT_FULL_SPEED, BotProcess, Crowd

PLAYERS, TABLES, ROUNDS = 8, 2, 3
PATIENCE = 600


async def hold(telegram, balancer, bots, store):
    crowd, kills, seen = Crowd(telegram, think=0.05, double_taps=0.1), 0, set()
    people = [telegram.add_user(name) for name in NAMES[:PLAYERS]]
    for person in people:
        person.tap(person.say(person.dm, "/start"), "set:pictures:0")
    group = telegram.add_group("Club", people)
    group.owner.add_bot(group)

    def say(person, command, argument=""):
        person.say(group, f"/{command}@{telegram.username} {argument}")

    say(group.owner, "tournament", f"pearls {ROUNDS}")
    while True:
        await asyncio.sleep(0.02)
        async with store.reading() as tx:
            tournament = await tx.tournaments.get(1)
        if tournament is None:
            continue
        full = len(tournament.people_ready) == PLAYERS
        step = tournament.stage, full, len(tournament.dealt), len(tournament.in_play)
        if not tournament.live:
            return crowd, tournament, kills
        if step in seen:
            continue
        seen.add(step)
        if not full:
            for person in people:
                say(person, "join")
            continue
        if tournament.stage is not Stage.ROUND:
            say(group.owner, "begin")
            say(group.owner, "begin")
            await asyncio.sleep(crowd.rng.uniform(0, 0.1))
        for leader in [bot for bot in bots if await balancer.leads(bot)]:
            await leader.kill()
            kills += 1
            await crowd.rest()
            await leader.start()
            crowd.resume()


async def measure(postgres, folder):
    async with AsyncExitStack() as stack, asyncio.timeout(PATIENCE):
        enter = stack.enter_async_context
        session = await enter(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=3)))
        addresses = [f"127.0.0.1:{free_port()}" for _ in range(2)]
        balancer = Balancer(session, addresses)
        telegram = Telegram(limits=Limits.off(), poster=balancer.post)
        url = await enter(serve(telegram))
        settings = {**AT_FULL_SPEED, "database_url": postgres.url}
        settings["webhook_url"] = f"https://{addresses[0]}/"  # only the balancer is ever called
        bots = [
            await enter(BotProcess(telegram, url, folder, name=f"bot{n}", listen=at, **settings))
            for n, at in enumerate(addresses)
        ]
        await asyncio.gather(*(bot.start() for bot in bots))
        database = await open_database(postgres.url)
        stack.push_async_callback(database.close)
        crowd, tournament, kills = await hold(telegram, balancer, bots, Store(database, GAMES))
        stored = await bots[0].games()
        crowd.ledger.check(stored)
        for bot in bots:
            assert await bot.terminate() == 0, bot.log
            assert not bot.errors, bot.log

    tables = [table for table, _ in stored]
    assert [table.phase for table in tables] == [Phase.FINISHED] * TABLES * ROUNDS
    assert [(m.table_id, m.places) for each in tournament.dealt for m in each] == [
        (table.id, tuple(outcome.place for outcome in outcomes(table))) for table in tables
    ]
    assert len(balancer.taken) == 2, "one of the bots took no update"
    print(f"{kills} kills; {len(tables)} games in {ROUNDS} rounds, each dealt and counted once")
    print(f"deadlocks: {postgres.log.count('deadlock detected')}")


if __name__ == "__main__":
    with PostgresServer(durable=True) as server, TemporaryDirectory() as temporary:
        asyncio.run(measure(server, Path(temporary)))
