import contextlib
import sqlite3

import aiosqlite
import pytest

from storage.database import StorageError, StorageUnavailable
from storage.schema import migrate
from tests.storage.kit import PAUSE, migrated, opened, read, write

pytestmark = pytest.mark.sqlite_only

FULL, NORMAL = 2, 1


async def test_only_durable_commits_wait_for_the_disk(database):
    async with migrated(database) as db:
        assert await write(db, "PRAGMA journal_mode") == [("wal",)]
        for durable, synchronous in ((True, FULL), (False, NORMAL), (True, FULL)):
            assert await write(db, "PRAGMA synchronous", durable=durable) == [(synchronous,)]


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
async def test_a_newer_file_keeps_every_byte(database, journal):
    async with migrated(database) as db:
        await write(db, "UPDATE schema_version SET version = 999")
    with contextlib.closing(sqlite3.connect(database.path)) as other:
        other.execute(f"PRAGMA journal_mode = {journal}")
    before = database.path.read_bytes()
    async with opened(database) as db:
        with pytest.raises(StorageError, match="upgrade Igroteka"):
            await migrate(db)
    assert database.path.read_bytes() == before


async def test_a_locked_file_is_away_until_it_is_let_go(database):
    async with migrated(database) as db:
        with contextlib.closing(sqlite3.connect(database.path)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageUnavailable, match="locked"):
                await write(db, PAUSE, 1, 1.0)
            assert await read(db, "SELECT * FROM pauses") == []
        await write(db, PAUSE, 1, 1.0)
        assert await read(db, "SELECT * FROM pauses") == [(1, 1.0)]


async def test_a_full_file_is_away_until_there_is_room(database):
    async def store_a_lot():
        async with db.transaction(durable=True) as connection:
            await connection.run(PAUSE, 1, 1.0)
            await connection.run("INSERT INTO veterans VALUES (1, ?)", "x" * 100_000)

    async with migrated(database) as db:
        await write(db, "PRAGMA max_page_count = 1")  # no less than it has already
        with pytest.raises(StorageUnavailable, match="full"):
            await store_a_lot()
        assert await read(db, "SELECT * FROM pauses") == []
        await write(db, "PRAGMA max_page_count = 100000")
        await store_a_lot()
        assert await read(db, "SELECT LENGTH(game) FROM veterans") == [(100_000,)]


async def test_a_file_of_another_kind_is_refused_untouched(database):
    database.path.write_bytes(letter := b"Dear Father Christmas, " * 100)
    with pytest.raises(StorageError, match="not a database"):
        async with migrated(database):
            pass
    assert database.path.read_bytes() == letter


async def test_a_short_query_is_read_on_the_spot_and_a_long_one_in_the_thread(
    database, monkeypatch
):
    count = (
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
        " SELECT COUNT(*) FROM n"
    )
    async with migrated(database) as db:
        in_thread, fetch = [], aiosqlite.Connection.execute_fetchall
        monkeypatch.setattr(
            aiosqlite.Connection,
            "execute_fetchall",
            lambda raw, sql, parameters: (
                in_thread.append(parameters) or fetch(raw, sql, parameters)
            ),
        )
        for size in (10, 20_000, 10):
            async with db.reading() as connection:
                assert await connection.rows(count, size) == [(size,)]
        assert in_thread == [(20_000,)]
