"""Transactions side by side, and processes side by side. These run on real time."""

import asyncio
import contextlib
import functools
from urllib.parse import urlsplit

import asyncpg
import pytest

from dealer.waiting import retry_storage
from storage import postgres_connection
from storage.database import StorageError, StorageUnavailable
from storage.opening import open_database
from storage.postgres import PostgresDatabase
from storage.postgres_sessions import LeaderTimeouts
from storage.schema import migrate, migrations, upgrade
from tests.storage.kit import PAUSE, migrated, opened, read, write
from tests.storage.relay import Relay
from tests.support.processes import eventually

pytestmark = pytest.mark.postgres_only

QUICK = LeaderTimeouts(ask=0.05, lease=1.0, release=1.5)
HOLD = "SELECT until FROM pauses WHERE chat_id = ? {lock}"


def on_real_time(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run


@on_real_time
async def test_only_durable_commits_wait_for_the_disk(database):
    async with opened(database.url) as db:
        for durable, setting in ((False, "off"), (True, "on")):
            assert await write(db, "SHOW synchronous_commit", durable=durable) == [(setting,)]


@on_real_time
async def test_the_tables_are_not_changed_under_an_older_process(database):
    older, leading = await PostgresDatabase.open(database.url, QUICK), asyncio.Event()

    async def lead():
        leading.set()
        await asyncio.Event().wait()

    async with opened(f"{database.url}&channel_binding=prefer") as newer:
        async with older.transaction(durable=False) as connection:
            await upgrade(connection, 0, 2)
        running = asyncio.create_task(older.lead(lead, lambda: None))
        await leading.wait()
        with pytest.raises(StorageError, match="stop every older process"):
            await migrate(newer)
        assert await read(newer, "SELECT version FROM schema_version") == [(2,)]

        running.cancel()
        await older.close()
        while await read(newer, "SELECT version FROM schema_version") == [(2,)]:
            with contextlib.suppress(StorageError):  # until the server has seen it go
                await migrate(newer)


@on_real_time
async def test_processes_that_start_together_migrate_once(database):
    async with opened(database.url) as a, opened(database.url) as b, opened(database.url) as c:
        await asyncio.gather(*map(migrate, (a, b, c)))
        assert await read(a, "SELECT version FROM schema_version") == [(len(migrations()),)]
        assert await read(a, "SELECT COUNT(*) FROM uptime") == [(1,)]


@on_real_time
async def test_a_row_lock_loses_no_update_and_holds_up_no_reader(database):
    async def add_one():
        async with db.transaction(durable=False) as connection:
            [(until,)] = await connection.rows(HOLD, 1)
            await connection.run("UPDATE pauses SET until = ?", until + 1)

    async with migrated(database.url) as db:
        await write(db, PAUSE, 1, 0.0)
        await asyncio.gather(*(add_one() for _ in range(40)))
        async with db.transaction(durable=False) as connection:
            await connection.rows(HOLD, 1)
            assert await read(db, HOLD, 1) == [(40.0,)]


@on_real_time
async def test_one_side_of_a_deadlock_is_told_to_try_again(database):
    both_hold_one = asyncio.Barrier(2)

    async def take(first, second):
        async with db.transaction(durable=False) as connection:
            await connection.rows(HOLD, first)
            await both_hold_one.wait()
            await connection.rows(HOLD, second)

    async with migrated(database.url) as db:
        await write(db, "INSERT INTO pauses VALUES (1, 0), (2, 0)")
        outcomes = await asyncio.gather(take(1, 2), take(2, 1), return_exceptions=True)
    [failure] = filter(None, outcomes)
    assert isinstance(failure, StorageUnavailable) and "deadlock" in str(failure)


@on_real_time
async def test_the_loser_of_a_race_to_insert_tries_again(database):
    both_found_none = asyncio.Barrier(2)

    async def insert_if_missing():
        async with db.transaction(durable=False) as connection:
            if await connection.rows("SELECT 1 FROM pauses"):
                return "found"
            await both_found_none.wait()
            await connection.run(PAUSE, 1, 0.0)
            return "inserted"

    async with migrated(database.url) as db:
        outcomes = await asyncio.gather(*(retry_storage(insert_if_missing) for _ in range(2)))
        assert sorted(outcomes) == ["found", "inserted"]


@on_real_time
async def test_a_row_that_is_missing_can_be_locked_too(database):
    async def count_a_visit():
        async with db.transaction(durable=False) as connection:
            if await connection.rows(HOLD, 1):
                await connection.run("UPDATE pauses SET until = until + 1")
            else:
                await connection.run("SELECT pg_sleep(0.2)")  # the others arrive meanwhile
                await connection.run(PAUSE, 1, 1.0)

    async with migrated(database.url) as db:
        await asyncio.gather(*(count_a_visit() for _ in range(4)))
        assert await read(db, "SELECT until FROM pauses") == [(4.0,)]


@on_real_time
async def test_a_fault_of_ours_is_not_tried_for_ever(database):
    async with migrated(database.url) as db:
        await write(db, PAUSE, 1, 0.0)
        with pytest.raises(asyncpg.UniqueViolationError):
            await retry_storage(lambda: write(db, PAUSE, 1, 0.0))
        with pytest.raises(asyncpg.DataError):
            await write(db, PAUSE, "one", 0.0)
        with pytest.raises(asyncpg.InterfaceError):
            await write(db, PAUSE, 1)


@pytest.mark.parametrize("mishap", ["cut", "silent", "shut down"])
@on_real_time
async def test_a_lost_connection_is_away_and_then_back(database, mishap, monkeypatch):
    async with Relay(database.url) as relay, migrated(relay.url) as db:
        monkeypatch.setattr(postgres_connection, "ANSWER_SECONDS", 1.0)
        with pytest.raises(StorageUnavailable):
            async with db.transaction(durable=True) as connection:
                await connection.run(PAUSE, 1, 1.0)
                if mishap == "cut":
                    relay.cut()
                elif mishap == "silent":
                    relay.silent = True
                else:
                    [(pid,)] = await connection.rows("SELECT pg_backend_pid()")
                    await read(db, "SELECT pg_terminate_backend(?, 10000)", pid)
        relay.silent = False
        await retry_storage(lambda: write(db, PAUSE, 2, 2.0))
        assert await read(db, "SELECT chat_id FROM pauses") == [(2,)]


@on_real_time
async def test_what_waiting_will_not_mend_is_named(database):
    nowhere = urlsplit(database.url)._replace(path="/no_such_database").geturl()
    for url, cause in ((nowhere, "no_such_database"), (f"{database.url}_gone", "no schema")):
        with pytest.raises(StorageError, match=cause) as refusal:
            await open_database(url)
        assert not isinstance(refusal.value, StorageUnavailable)


class Rivals(contextlib.AsyncExitStack):
    """Processes that all want to lead. On the way out it checks that two never did at once."""

    def __init__(self):
        super().__init__()
        self.leading = []
        self.nudged = []
        self.tasks = {}
        self._most_at_once = 0
        self.callback(self._check)

    async def enter(self, name, url):
        async def work():
            self.leading.append(name)
            self._most_at_once = max(self._most_at_once, len(self.leading))
            try:
                await asyncio.Event().wait()
            finally:
                await asyncio.sleep(0.2)  # the deliveries in hand
                self.leading.remove(name)

        database = await PostgresDatabase.open(url, QUICK)
        self.push_async_callback(database.close)
        self.tasks[name] = asyncio.create_task(
            database.lead(work, lambda: self.nudged.append(name))
        )
        self.push_async_callback(self.stop, name)
        return database

    async def stop(self, name):
        self.tasks[name].cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self.tasks[name]

    async def led_by(self, name):
        await eventually(lambda: name in self.leading, f"{name} to lead", 30)

    def _check(self):
        assert self._most_at_once <= 1 and not self.leading


@pytest.mark.parametrize("mishap", ["stopped", "cut", "silent"])
@on_real_time
async def test_the_leader_stops_before_another_starts(database, mishap):
    async with Relay(database.url) as relay, Rivals() as rivals:
        await rivals.enter("first", relay.url)
        await rivals.led_by("first")
        await rivals.enter("second", database.url)
        if mishap == "stopped":
            await rivals.stop("first")
        else:
            relay.silent = True
            if mishap == "cut":
                relay.cut()
        await rivals.led_by("second")

        if mishap != "stopped":
            relay.silent = False
            await rivals.stop("second")
            await rivals.led_by("first")


@on_real_time
async def test_the_leader_hears_only_of_other_processes_commits(database):
    async def tell(db, fail=False):
        with contextlib.suppress(ZeroDivisionError):
            async with db.transaction(durable=False) as connection:
                await connection.tell_other_processes()
                if fail:
                    raise ZeroDivisionError

    async with Rivals() as rivals:
        leader = await rivals.enter("leader", database.url)
        await rivals.led_by("leader")
        other = await rivals.enter("other", database.url)
        await tell(leader)
        await tell(other, fail=True)
        await tell(other)
        await eventually(lambda: rivals.nudged, "a nudge")
        await rivals.stop("leader")
        assert rivals.nudged == ["leader"]


@on_real_time
async def test_work_that_fails_is_not_hidden(database):
    async def work():
        raise ZeroDivisionError

    db = await PostgresDatabase.open(database.url, QUICK)
    with pytest.raises(ZeroDivisionError):
        await db.lead(work, lambda: None)
    await db.close()
