"""Two bots on one PostgreSQL play games while each is killed in turn and PostgreSQL crashes.

    python -m benchmarks.failover [--games 100]

It starts its own PostgreSQL and fake Telegram. It fails if an answered move is lost or
doubled, a game does not end, an error is logged, or a takeover lasts over 10 seconds.

Updates go by webhook to a process picked at random, with the flood limits lifted. Under the real
limits a new leader first lets each chat rest, which adds 1 s in a private chat and 3 s in a group.
"""

import argparse
import asyncio
import os
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from playground.server import serve
from playground.telegram import Limits, Telegram
from table.model import Phase
from tests.support.evening import result_messages, transcript
from tests.support.ports import free_port
from tests.support.postgres import PostgresServer
from tests.support.processes import AT_FULL_SPEED, BotProcess, Crowd, eventually

GAMES_A_GROUP = 4
MANY = 100  # fewer games could all end while a bot starts, so they wait for it
LONGEST_TAKEOVER = 10.0
STUCK_AFTER = 45.0
OUTAGE = 2.0  # seconds for which PostgreSQL stays down


class Balancer:
    """Posts each update to a bot picked at random, and to the other if that one fails."""

    def __init__(self, session, addresses):
        self.taken = Counter()
        self._session = session
        self._addresses = addresses
        self._rng = Random(1)

    async def post(self, url, headers, body):
        for address in self._rng.sample(self._addresses, len(self._addresses)):
            with suppress(aiohttp.ClientError, TimeoutError):
                async with self._session.post(
                    f"http://{address}/", headers=headers, data=body
                ) as r:
                    if r.status == 200:
                        self.taken[address] += 1
                        return 200
        return 502

    async def leads(self, bot):
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._session.get(f"http://{bot.settings['listen']}/metrics") as response:
                return "igroteka_leader 1.0" in await response.text()
        return False


class Run:
    def __init__(self, telegram, balancer, bots, postgres, games):
        self.crowd = Crowd(telegram, double_taps=0.1, games_each=GAMES_A_GROUP)
        self._games = games
        self.takeovers = {}
        self._balancer = balancer
        self._bots = bots
        self._postgres = postgres
        self._delivered_at = 0.0
        self._heard_at = {}
        telegram.watchers.append(self._watch)

    async def play(self):
        crowd, games = self.crowd, self._games
        groups = games // GAMES_A_GROUP
        long, with_computer = groups // 12, max(1, groups // 8)
        await self._leader(self._bots)
        crowd.gather(long, games=["twelve-days"], pictures=False)
        # Two people, since a lone one taps "add a computer" and Begin at the same instant, and two
        # processes may take those in either order.
        crowd.gather(with_computer, ["pearls"], people=2, computers=["normal"], pictures=False)
        crowd.gather(groups - long - with_computer, games=["pearls"], pictures=False)
        faults = {
            "the leader is killed": self._kill,
            "the other, now the leader, is killed": self._kill,
            "PostgreSQL crashes (timed from when it is up again)": self._crash_postgres,
            "the leader freezes with its connections open": self._freeze,
        }
        for name, fault in faults.items():
            enough = crowd.moves + 2 * games
            await crowd.until(lambda: crowd.moves >= enough, patience=120)  # noqa: B023
            live = len(crowd.begun - crowd.finished)
            self.takeovers[name] = await fault()
            print(f"{self.takeovers[name]:4.1f} s  {name}, with {live} games live", flush=True)
        while len(crowd.finished) < games:
            await asyncio.sleep(1)
            for group in crowd.groups:
                self._check_that_it_goes_on(group)
        await crowd.rest()

    def _check_that_it_goes_on(self, group):
        if time.monotonic() - self._heard_at.get(group.id, 0) < STUCK_AFTER:
            return
        results = {message.buttons[0].data for message in result_messages(group)}
        if len(results) < GAMES_A_GROUP:
            chats = [group, *(person.dm for person in group.members)]
            taps = [tap for tap in self.crowd.ledger.taps if tap.user in group.members][-4:]
            raise AssertionError(
                f"{group.title} is stuck. Its last taps: {[(t.data, t.text) for t in taps]}\n"
                + "\n\n".join(transcript(chat, last=3) for chat in chats)
            )

    async def _kill(self):
        victim = await self._leader(self._bots)
        since = time.monotonic()
        await victim.kill()
        seconds = await self._takeover(since, without=victim)
        if self._games < MANY:
            await self.crowd.rest()
        await victim.start()
        self.crowd.resume()
        return seconds

    async def _freeze(self):
        victim = await self._leader(self._bots)
        os.kill(victim.pid, signal.SIGSTOP)
        try:
            return await self._takeover(time.monotonic(), without=victim)
        finally:
            os.kill(victim.pid, signal.SIGCONT)

    async def _crash_postgres(self):
        await asyncio.to_thread(self._postgres.crash)
        await asyncio.sleep(OUTAGE)
        await asyncio.to_thread(self._postgres.start)
        return await self._takeover(time.monotonic())

    async def _takeover(self, since, without=None):
        """Seconds until a new leader's first message reaches Telegram."""
        await self._leader([bot for bot in self._bots if bot is not without])
        leading_at = time.monotonic()
        await eventually(lambda: self._delivered_at > leading_at, "the new leader's first message")
        return time.monotonic() - since

    async def _leader(self, bots):
        async with asyncio.timeout(60):
            while True:
                for bot in bots:
                    if await self._balancer.leads(bot):
                        return bot
                await asyncio.sleep(0.1)

    def _watch(self, call):
        if call.carried_out and call.method.startswith(("send", "edit")):
            self._delivered_at = self._heard_at[call.chat_id] = time.monotonic()


async def measure(games, postgres, folder):
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        session = await enter(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=3)))
        addresses = [f"127.0.0.1:{free_port()}" for _ in range(2)]
        balancer = Balancer(session, addresses)
        telegram = Telegram(limits=Limits.off(), poster=balancer.post)
        url = await enter(serve(telegram))
        # With no turn clock, no stand-in can finish a game that has got stuck.
        settings = {**AT_FULL_SPEED, "turn_seconds": 0, "database_url": postgres.url}
        settings["webhook_url"] = f"https://{addresses[0]}/"  # only the balancer is ever called
        bots = [
            await enter(BotProcess(telegram, url, folder, name=f"bot{n}", listen=at, **settings))
            for n, at in enumerate(addresses)
        ]
        await asyncio.gather(*(bot.start() for bot in bots))  # together, on an empty database

        run = Run(telegram, balancer, bots, postgres, games)
        await run.play()
        await bots[0].caught_up()
        stored = await bots[0].games()
        run.crowd.ledger.check(stored)
        assert [table.phase for table, _ in stored] == [Phase.FINISHED] * games
        for bot in bots:
            assert await bot.terminate() == 0, bot.log
            assert not bot.errors, bot.log

    made = sum(player.own_moves for table, _ in stored for player in table.players)
    print(f"{games} games ended; {run.crowd.moves} answered moves, none lost or doubled")
    print(f"{made - run.crowd.moves} more moves were made, whose answers a fault cut off")
    print(f"updates taken by each bot: {[balancer.taken[address] for address in addresses]}")
    print(f"deadlocks: {postgres.log.count('deadlock detected')}")
    assert len(balancer.taken) == 2, "one of the bots took no update"
    assert max(run.takeovers.values()) <= LONGEST_TAKEOVER, "a takeover was too slow"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100, help="(default: %(default)s)")
    games = parser.parse_args().games
    if games < 2 * GAMES_A_GROUP or games % GAMES_A_GROUP:
        parser.error(f"--games must be a multiple of {GAMES_A_GROUP}, from {2 * GAMES_A_GROUP}")
    with PostgresServer(durable=True) as postgres, TemporaryDirectory() as folder:
        asyncio.run(measure(games, postgres, Path(folder)))


if __name__ == "__main__":
    main()
