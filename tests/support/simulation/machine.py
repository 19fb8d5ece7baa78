"""The machine that the bot runs on: a disk and a network card that fail, and a power switch."""

import asyncio
import contextlib
import sqlite3
from collections import Counter
from dataclasses import replace

import aiohttp

from igroteka.service.app import run_bot
from storage.database import StorageUnavailable
from storage.sqlite import in_dialect
from storage.store import Store
from tests.support.evening import session_to

# Where the power can fail. "Stored" and "answered" are the instants before the bot hears so.
STEPS = ("statement", "commit", "stored", "request", "answered")


def at_once(coroutine):
    """The result of reading through `Machine.truth`, which never waits."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class Connection:
    """SQLite in this thread, so that only the seed decides what happens in which order."""

    def __init__(self, path, step=None):
        self.raw = sqlite3.connect(path, isolation_level=None)
        self.raw.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON"
        )
        self._step = step

    async def rows(self, sql, *parameters):
        if self._step:
            await self._step()
        return self.raw.execute(in_dialect(sql), parameters).fetchall()

    run = rows

    async def run_many(self, sql, rows):
        if self._step:
            await self._step()
        self.raw.executemany(sql, rows)

    async def has_table(self, name):
        return bool(await self.rows("SELECT 1 FROM sqlite_master WHERE name = ?", name))

    async def lock_schema(self):
        pass

    async def tell_other_processes(self):
        pass

    async def broadcast(self, text):
        pass

    @contextlib.asynccontextmanager
    async def reading(self):
        yield self


class BotRun:
    """One run of the program: its database and its network. Once it is over, neither answers."""

    def __init__(self, machine):
        self.over = False
        self._machine = machine
        self._writer = Connection(machine.path, lambda: self._use_disk("statement"))
        self._writer.raw.create_function("wall", 0, machine.wall)
        self._writer.raw.create_function("system_clock", 0, machine.system_clock)
        self._reader = Connection(machine.path, lambda: self._use_disk("read"))
        self._turn = asyncio.Lock()
        self._asking = []  # the tasks that wait for Telegram
        self.reading = self._reader.reading

    def end(self):
        self.over = True
        for task in self._asking:  # a task group would hang them up in no fixed order
            task.cancel()
        self._writer.raw.close()
        self._reader.raw.close()

    @contextlib.asynccontextmanager
    async def transaction(self, durable):
        async with self._turn:
            await self._writer.run("BEGIN IMMEDIATE")
            try:
                yield self._writer
                await self._use_disk("commit")
                self._writer.raw.commit()
            finally:
                if not self.over:
                    self._writer.raw.rollback()
            await self._use_disk("stored")  # failing here leaves the bot in doubt

    async def wipe_deleted(self, rebuild_up_to):
        return True

    async def lead(self, work, wake):
        await work()

    async def listen(self, hear):
        pass

    async def network(self, request, send):
        self._reach("request")
        self._asking.append(task := asyncio.current_task())
        try:
            response = await send(request)
        finally:
            self._asking.remove(task)
        await asyncio.sleep(self._machine.rng.uniform(0.005, 0.08))
        self._reach("answered")
        return response

    async def _use_disk(self, step):
        machine = self._machine
        if machine.rng.random() < 0.15:
            await asyncio.sleep(machine.rng.uniform(0, 0.01))
        self._reach(step)
        if machine.disk_fails(step):
            raise StorageUnavailable("the simulated disk fails")

    def _reach(self, step):
        if not self.over:
            self._machine.reach(step)
        if self.over:
            raise asyncio.CancelledError


class Port:
    """The bot's HTTP port, moved to a socket in the run's folder. What is written to that arrives
    at once, and no other program can take it while the bot is down."""

    def __init__(self, path):
        self._path = str(path)
        self._server = None
        self.sockets = [self]
        asyncio.get_running_loop().create_server = self._open

    def session(self):
        connector = aiohttp.UnixConnector(self._path, limit=0, keepalive_timeout=1e6)
        return aiohttp.ClientSession(
            "http://localhost",
            connector=connector,
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    def getsockname(self):
        return self._path, 0

    def close(self):
        self._server.close()

    async def _open(self, protocol, host, port):
        self._server = await asyncio.get_running_loop().create_unix_server(protocol, self._path)
        return self


class Machine:
    def __init__(self, path, settings, environment, wall, rng):
        self.path = path
        self.wall = wall
        self.rng = rng
        self.clock_behind = 0
        self.disk_fails = lambda step: False
        self.on_crash = []
        self.crashes = Counter()
        self.down_since = wall()
        self.connection = Connection(path)
        self._settings = settings
        self._environment = environment
        self.socket_path = None  # of the fake Telegram
        self._run = self._bot = self._crash_step = None
        self.truth = Store(self.connection, environment.games)

    def system_clock(self):
        """The time as the bot sees it."""
        return self.wall() - self.clock_behind

    def rows(self, sql, *parameters):
        """What is committed at this instant."""
        return self.connection.raw.execute(sql, parameters).fetchall()

    def read(self, query):
        async def reading():
            async with self.truth.reading() as tx:
                return await query(tx)

        return at_once(reading())

    def start(self):
        self._run = run = BotRun(self)
        environment = replace(
            self._environment,
            wall=self.system_clock,
            make_session=lambda: session_to(self.socket_path, run.network),
        )
        self._bot = asyncio.create_task(run_bot(self._settings, run, environment))
        self.down_since = None

    def check(self):
        if not self._run.over and self._bot.done():
            raise AssertionError("the bot stopped by itself") from self._bot.exception()

    async def crash_at(self, step, count):
        """Cut the power at the `count`th such step from now, or in a minute if none comes."""
        self._crash_step = [step, count]
        await asyncio.wait([self._bot], timeout=60)
        self.check()
        await self.switch_off("idle")

    async def switch_off(self, step=None):
        if not self._run.over:
            self._cut_the_power(step)
        await asyncio.wait([self._bot])
        if not self._bot.cancelled():
            failure = self._bot.exception()
            raise AssertionError(f"the bot failed: {failure!r}") from failure

    def reach(self, step):
        if self._crash_step and self._crash_step[0] == step:
            self._crash_step[1] -= 1
            if not self._crash_step[1]:
                self._cut_the_power(step)

    def _cut_the_power(self, step):
        self._crash_step = None
        self._run.end()
        self._bot.cancel()
        self.down_since = self.wall()
        if step:
            self.crashes[step] += 1
        for listener in self.on_crash:
            listener()
