"""A database that is somebody else's, or closed to this user, gets its remedy from each command."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from igroteka.database.checks import opened, own_version
from storage.schema import migrate

FOREIGN = {
    "a name of ours": ["CREATE TABLE people (x INTEGER)"],
    "other columns": ["CREATE TABLE schema_version (v TEXT)"],
    "no row": ["CREATE TABLE schema_version (version INTEGER)"],
    "a text": ["CREATE TABLE schema_version AS SELECT CAST('1.2' AS TEXT) AS version"],
    "a number": ["CREATE TABLE schema_version AS SELECT 1 AS version"],
}
COMMANDS = (["run"], ["export"], ["backup", "backup.db"])
NOBODY = 65534


def make(url, statements=(), migrated=False):
    """Gives the names of the tables."""

    async def work():
        async with opened(url) as database:
            async with database.transaction(durable=False) as connection:
                for statement in statements:
                    await connection.run(statement)
            if migrated:
                assert await own_version(database) == 0
                await migrate(database)
                assert await own_version(database) > 0
            async with database.reading() as connection:
                return await connection.table_names()

    return asyncio.run(work())


def doctors_word(operator):
    status, out, _ = operator.run("doctor")
    assert status == 1
    return out.partition("FAIL  database")[2]


@pytest.mark.parametrize("kind", FOREIGN)
def test_another_programs_database_is_left_alone(operator, telegram, database, kind):
    before = make(database.url, FOREIGN[kind])
    operator.set(database_url=database.url)
    for said in (*(operator.refused(*command) for command in COMMANDS), doctors_word(operator)):
        assert "another program's table" in said and "a database of its own" in said
    assert make(database.url) == before


def test_tables_with_other_names_may_share_the_database(database):
    assert "notes" in make(database.url, ["CREATE TABLE notes (x INTEGER)"], migrated=True)


@pytest.mark.postgres_only
def test_a_user_who_may_not_create_tables(operator, telegram, database):
    make("sqlite:///games.db", migrated=True)
    operator.set(database_url=f"{database.url}&role=pg_read_all_data")
    refusals = operator.refused("run"), operator.refused("copy", "games.db")
    for said in (*refusals, doctors_word(operator)):
        assert "createdb --owner" in said


@pytest.mark.postgres_only
def test_tables_that_belong_to_another_user(operator, telegram, database):
    schema = database.url.rpartition("=")[2]
    make(database.url, [f"GRANT ALL ON SCHEMA {schema} TO pg_monitor"], migrated=True)
    operator.set(database_url=f"{database.url}&role=pg_monitor")
    for said in (*(operator.refused(*command) for command in COMMANDS), doctors_word(operator)):
        assert "permission denied" in said and "createdb --owner" in said


@pytest.fixture
def without_roots_rights(operator, monkeypatch):
    """Call it once all is imported: Python itself may be in a folder of root's."""
    root = os.geteuid() == 0
    with TemporaryDirectory() as folder:  # pytest's own lie in a private one
        Path(folder).chmod(0o755)
        monkeypatch.chdir(folder)
        yield lambda: root and os.setresuid(NOBODY, NOBODY, 0)
        if root:
            os.setresuid(0, 0, 0)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="needs Unix's users")
@pytest.mark.parametrize(
    ("closed", "mode"), [("data/deep/games.db", 0), ("data/deep", 0o555), ("data", 0)]
)
def test_a_file_that_is_closed_to_this_user(operator, without_roots_rights, closed, mode):
    url = "sqlite:///data/deep/games.db"
    make(url, migrated=True)
    operator.set(database_url=url)
    commands = (["export"], ["backup", "backup.db"], ["copy", "data/deep/games.db", url])
    for command in (*commands, ["doctor"]):
        operator.run(*command)

    Path(closed).chmod(mode)
    without_roots_rights()
    for command in commands:
        assert "Run this as the bot's user" in operator.refused(*command)
    assert "Let this user write there" in doctors_word(operator)


@pytest.mark.skipif(not hasattr(os, "setresuid"), reason="needs Unix's users")
def test_a_working_folder_that_is_closed_to_this_user(operator, without_roots_rights):
    operator.run("export")
    Path.cwd().chmod(0)
    without_roots_rights()
    assert "may not look for .env in the working folder" in operator.refused("export")
