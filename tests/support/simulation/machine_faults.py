"""All that goes wrong with machines: the network, Telegram, the database and the bot itself."""

import asyncio
from collections import Counter
from math import inf

from playground.faults import BadGateway, Delay, Fail, Hang, Reset
from tests.support.simulation.machine import STEPS

CLOCK_CHANGES_EVERY = 100


class MachineFaults:
    """Each seed has its own rates of faults, as a fault that is always there can hide another."""

    def __init__(self, telegram, machine, rng):
        self.faults = Counter()
        self.outages = []  # (of what, from, until)
        self.disk_failed_at = -inf
        self.active = False
        self._machine = machine
        self._wall = machine.wall
        self._rng = rng
        self._spoiled_calls = rng.choice((0.02, 0.07, 0.14))
        self._spoiled_statements = rng.choice((0, 0.0005, 0.002))
        self._crash_every = rng.choice((15, 40, 100))
        self._away_until = {"Telegram": -inf, "database": -inf}
        self._outage_looks_like = None
        telegram.faults.append(self._spoil)
        machine.disk_fails = self._disk_fails

    def tasks(self):
        self.active = True
        return [
            self._crashes(),
            self._outages("Telegram"),
            self._outages("database"),
            self._clock_changes(),
        ]

    async def clear(self):
        self.active = False
        while self._machine.down_since is not None or self._wall() < max(self._away_until.values()):
            await asyncio.sleep(5)

    async def _crashes(self):
        rng, machine = self._rng, self._machine
        while True:
            await asyncio.sleep(rng.expovariate(1 / self._crash_every))
            if not self.active:
                return
            await machine.crash_at(rng.choice(STEPS), rng.randint(1, 12))
            seconds = rng.choices((1, 10, 200, 7200), (12, 4, 2, 1))[0] * rng.uniform(0.1, 1)
            if not self.active:  # a crash that was already set may still come
                seconds = min(seconds, 1)
            self.outages.append(("bot", machine.down_since, self._wall() + seconds))
            await asyncio.sleep(seconds)
            machine.start()

    async def _clock_changes(self):
        machine = self._machine
        while True:
            await asyncio.sleep(self._rng.expovariate(1 / CLOCK_CHANGES_EVERY))
            for _ in range(100):  # for choice, just as a computer is waiting to move
                if machine.rows("SELECT 1 FROM tables WHERE think_at > ?", machine.system_clock()):
                    break
                await asyncio.sleep(0.15)
            if not self.active:
                return
            unnoticed = machine.rows(
                "SELECT 1 FROM uptime WHERE heartbeat > ?", machine.system_clock()
            )
            if machine.down_since is None and not unnoticed:  # the bot can tell only one change
                machine.clock_behind += 3600
                self.faults["clock set back an hour"] += 1

    async def _outages(self, of):
        rng = self._rng
        while True:
            await asyncio.sleep(rng.expovariate(1 / 200))
            if not self.active:
                return
            if self._machine.down_since is None:
                seconds = rng.choice((3, 20, 150)) * rng.uniform(0.1, 1)
                self._away_until[of] = self._wall() + seconds
                self._outage_looks_like = rng.choice((BadGateway(), Reset(), Hang()))
                self.outages.append((of, self._wall(), self._away_until[of]))
                self.faults[f"{of} away"] += 1
                await asyncio.sleep(seconds)

    def _spoil(self, call):
        rng = self._rng
        if call.at < self._away_until["Telegram"]:
            return self._outage_looks_like
        if not self.active or rng.random() >= self._spoiled_calls:
            return None
        after = rng.random() < 0.5
        when = "after the call" if after else "before the call"
        retry_after = 600 if call.chat_id and rng.random() < 0.03 else rng.randint(1, 20)
        name, fault = rng.choice(
            (
                ("5xx", Fail(rng.choice((500, 502, 503)))),
                ("429", Fail(429, retry_after=retry_after)),
                (f"HTML 502 {when}", BadGateway(after)),
                (f"reset {when}", Reset(after)),
                (f"timeout {when}", Hang(after)),
                (f"delay {when}", Delay(rng.uniform(0.1, 8), after)),
            )
        )
        self.faults[name] += 1
        return fault

    def _disk_fails(self, step):
        if self._wall() >= self._away_until["database"]:
            if not self.active or self._rng.random() >= self._spoiled_statements:
                return False
            self.faults["commit in doubt" if step == "stored" else "failed statement"] += 1
        self.disk_failed_at = self._wall()
        return True
