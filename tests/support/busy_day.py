"""Running tables on virtual time, under the real limits and a real network's delay."""

import asyncio
import contextlib
import io
import itertools
from dataclasses import replace

from PIL import Image

from igroteka.service.app import Intervals
from playground.limits import Flood
from playground.telegram import Latency, Limits
from tests.support.evening import NO_LIMITS, Evening, Inline
from tests.support.paced_play import Players, lags_of


class BlankPictures(Inline):
    """Every picture is still uploaded, but none is drawn."""

    def __init__(self, workers=1):
        Image.new("RGB", (16, 16)).save(file := io.BytesIO(), "JPEG")
        self._blanks = (b"%s%d" % (file.getvalue(), number) for number in itertools.count())

    def submit(self, work, /, *args):
        drawing = getattr(work, "__name__", "") == "draw"
        return super().submit(self._blanks.__next__ if drawing else work, *args)


class BusyDay(Evening):
    """The tables are seated with the limits lifted, and wait for `begin`."""

    def __init__(self, database, seed=1, environment=None):
        usual = {"make_executor": BlankPictures, "intervals": Intervals(grace=0)}
        environment = {**usual, **(environment or {})}
        super().__init__(database, seed=seed, validate=False, environment=environment, **NO_LIMITS)
        self.players = Players(self.telegram, seed=seed)
        self._seed = seed

    async def seat(self, tables, **how):
        self.players.gather(tables, people=4, **how)
        while len(self.players.begun) < tables:
            await self.settle()

    async def begin(self, gap=10, limits=None, overall=30):
        """`limits` are Telegram's, and `overall` is what the bot takes them for."""
        await self.crash()
        self.telegram.limits = limits = limits or replace(Limits.real(), overall=overall)
        self.telegram.flood = Flood(limits, self.now)
        self.telegram.latency = Latency(seed=self._seed)
        self.settings = replace(self.settings, rate_overall=overall, rate_chat=1, rate_group=20)
        await self.start()
        await asyncio.sleep(4)  # after a start each chat rests
        self.players.play(gap)

    async def watch(self, seconds, tail=10):
        """The lags of the moves made in these seconds, and the messages that arrived in them."""
        taps, since = self.players.ledger.taps, self.now()
        await asyncio.sleep(seconds + tail)
        during = [tap for tap in taps if since <= tap.made_at < since + seconds]
        return lags_of(during, self.players), self.messages_between(since, since + seconds)

    def messages_between(self, since, until):
        writes = (c for c in self.calls if c.carried_out and c.method.startswith(("send", "edit")))
        return [call for call in writes if since <= call.carried_out_at < until]

    def newcomers(self, count):
        people = [self.telegram.add_user("Newcomer") for _ in range(count)]
        for person in people:
            person.say(person.dm, "/start")
        return people

    @contextlib.asynccontextmanager
    async def newcomers_arriving(self, a_minute):
        async def arrive():
            while True:
                await asyncio.sleep(self.rng.expovariate(a_minute / 60))
                self.newcomers(1)

        arriving = asyncio.create_task(arrive())
        try:
            yield
        finally:
            arriving.cancel()

    async def big_group(self, subscribers):
        """Everyone in it but its owner has asked to be called. Before `begin`."""
        people = self.newcomers(subscribers + 1)
        group = self.telegram.add_group("Big club", people)
        group.owner.add_bot(group)
        await self.settle()
        async with self.store().writing() as tx:
            for person in people[1:]:
                await tx.subscriptions.add(group.id, person.id)
        return group
