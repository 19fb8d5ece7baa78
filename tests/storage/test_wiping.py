"""Deleted rows leave the files of a SQLite database that stays open."""

import sqlite3
from contextlib import closing
from math import inf
from random import Random

import pytest

pytestmark = pytest.mark.sqlite_only


def files_with(database, trace):
    files = database.path.parent.glob(f"{database.path.name}*")
    return {file.name for file in files if trace.encode() in file.read_bytes()}


async def fill(opened, names):
    """Rows that grow and shrink, as tables' documents do, so that SQLite moves them about."""
    rng = Random(2)
    async with opened.transaction(durable=False) as connection:
        await connection.run("CREATE TABLE notes (id INTEGER PRIMARY KEY, name TEXT, body TEXT)")
        await connection.run("CREATE INDEX notes_by_name ON notes (name)")
        for at in range(600):
            await connection.run("INSERT INTO notes VALUES (?, ?, '')", at, rng.choice(names))
            changes = [("x" * rng.randrange(300, 2500), at - rng.randrange(8)) for _ in range(5)]
            await connection.run_many("UPDATE notes SET body = name || ? WHERE id = ?", changes)


async def test_a_rebuild_clears_the_scraps_that_deleting_leaves(database):
    names = [f"Name{number:03}" for number in range(600)]
    opened = await database.open()
    try:
        await fill(opened, names)
        async with opened.transaction(durable=False) as connection:
            await connection.run("DELETE FROM notes WHERE name > ?", names[199])
        assert not await opened.wipe_deleted(rebuild_up_to=0)
        assert files_with(database, "Name") == {database.path.name}
        assert await opened.wipe_deleted(rebuild_up_to=inf)
        assert not [digit for digit in "2345" if files_with(database, f"Name{digit}")]
        assert files_with(database, "Name1")
    finally:
        await opened.close()


async def test_wiping_gives_way_to_a_backup_under_way(database):
    opened = await database.open()
    try:
        async with opened.transaction(durable=False) as connection:
            await connection.run("CREATE TABLE notes AS SELECT 'Bor' || 'is' AS name")
        with closing(sqlite3.connect(database.path, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            assert backup.execute("SELECT name FROM notes").fetchall() == [("Boris",)]
            async with opened.transaction(durable=False) as connection:
                await connection.run("DELETE FROM notes")
            assert not await opened.wipe_deleted(rebuild_up_to=inf)
        assert await opened.wipe_deleted(rebuild_up_to=inf)
        assert not files_with(database, "Boris")
    finally:
        await opened.close()
