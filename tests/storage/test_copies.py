"""Backups, restoring them, and the move to PostgreSQL."""

import asyncio
import contextlib
import shutil
import sqlite3

import pytest

from igroteka.cli import main
from igroteka.database.file import exclusive_use
from storage import copying, schema
from storage.backups import back_up
from storage.copying import copy_database
from storage.database import StorageError
from table.model import Phase
from tests.storage.kit import PAUSE, everything, migrated, opened, read, table_names, write
from tests.support import virtual_time
from tests.support.databases import SqliteFile
from tests.support.evening import Evening

TABLE = (
    "INSERT INTO tables (chat_id, thread_id, kind, phase, document)"
    " VALUES (?, 0, 'group', 'lobby', '') RETURNING id"
)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(copying, "BATCH", 3)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "copies").mkdir()
    return SqliteFile(tmp_path / "copies" / "backup.db")


@pytest.fixture
def igroteka(monkeypatch, tmp_path, capsys):
    """Runs a command with a database's URL set, and gives its status and what it printed."""

    def run(url, *arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("IGROTEKA_DATABASE_URL", url)
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run


async def fill(home, pauses=10):
    async with migrated(home) as db:
        async with db.transaction(durable=False) as connection:
            await connection.run_many(PAUSE, [(-n, n / 3) for n in range(pauses)])
            await connection.run("INSERT INTO veterans VALUES (1, 'я'), (1, 'Z'), (1, 'a')")
        return await everything(db)


async def contents(home):
    async with opened(home) as db:
        return await everything(db)


async def play_on(evening, home, group, record):
    """The buttons that were sent before must work on the other database."""
    evening.home = home
    await evening.restart()
    assert not (await evening.move(group.members)).text
    await evening.skip_to_result(group)
    [(table, whole)] = await evening.games()
    assert table.phase is Phase.FINISHED
    assert len(record.log) > 4 and whole.log[: len(record.log)] == record.log


async def test_a_game_plays_on_from_a_backup_made_beside_the_bot(database, file):
    async with Evening(database) as evening:
        group, people = await evening.game("pearls", 2)
        group.forbid_photos()
        await evening.move(people, times=4)
        [(_, record)] = await evening.games()
        async with opened(database) as beside:
            await back_up(beside, file.path)
        assert list(file.path.parent.iterdir()) == [file.path]
        assert file.path.stat().st_mode & 0o077 == 0
        await play_on(evening, file, group, record)


async def test_a_game_plays_on_from_a_copy(database, file):
    async with Evening(file) as evening:
        group, people = await evening.game("pearls", 2)
        group.forbid_photos()
        await evening.move(people, times=4)
        [(_, record)] = await evening.games()
        await evening.crash()
        async with opened(file) as source, opened(database) as target:
            await copy_database(source, target)
            assert await everything(target) == await everything(source)
        await play_on(evening, database, group, record)


class Meddling:
    """A database through whose transactions a test can do harm."""

    def __init__(self, database, after_a_batch):
        self._database = database
        self._after_a_batch = after_a_batch

    @contextlib.asynccontextmanager
    async def transaction(self, durable):
        async with self._database.transaction(durable) as connection:
            run_many = connection.run_many

            async def meddle(sql, rows):
                await run_many(sql, rows)
                await self._after_a_batch(connection)

            connection.run_many = meddle
            yield connection


async def test_what_is_written_meanwhile_stays_out(database, file):
    before = await fill(database)
    async with opened(database) as source, opened(file) as target:
        busy = Meddling(target, lambda _: write(source, "UPDATE pauses SET until = until + 1"))
        await copy_database(source, busy)
        assert await everything(target) == before != await everything(source)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE pauses SET until = 0.5 WHERE chat_id = -4",
        "DELETE FROM pauses WHERE chat_id = 0",
        "INSERT INTO pauses VALUES (1, 1) ON CONFLICT DO NOTHING",
    ],
)
async def test_a_copy_that_differs_is_undone(database, file, harm):
    await fill(file, pauses=9)
    async with opened(file) as source, opened(database) as target:
        with pytest.raises(StorageError, match="table pauses differs"):
            await copy_database(source, Meddling(target, lambda connection: connection.run(harm)))
        assert await table_names(target) == set()


async def test_ids_of_deleted_tables_stay_used_there_and_back(database, file, tmp_path):
    async with migrated(file) as source, opened(database) as middle:
        for chat in range(3):
            await write(source, TABLE, chat)
        await write(source, "DELETE FROM tables WHERE id > 1")
        await copy_database(source, middle)
        await back_up(middle, tmp_path / "back.db")
        async with opened(SqliteFile(tmp_path / "back.db")) as back:
            assert await write(middle, TABLE, 7) == await write(back, TABLE, 7) == [(4,)]


async def test_a_later_migration_needs_no_change_to_the_copy(database, file, tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "FOLDER", shutil.copytree(schema.FOLDER, tmp_path / "next"))
    (schema.FOLDER / "999_toys.sql").write_text(
        """CREATE TABLE toys (id {serial}, wrapped BOOLEAN);
           CREATE TABLE boxes (toy BIGINT REFERENCES toys (id), label TEXT);
           INSERT INTO toys (wrapped) VALUES (TRUE), (NULL);"""
    )
    async with migrated(file) as source, opened(database) as target:
        await write(source, "INSERT INTO boxes VALUES (2, 'b'), (NULL, 'B'), (2, NULL), (2, 'C')")
        steps = []
        counts = await copy_database(source, target, lambda *step: steps.append(step))
        assert await everything(target) == await everything(source)
        assert (counts["toys"], counts["boxes"]) == (2, 4)
        assert steps[-1] == (2 * sum(counts.values()),) * 2


async def test_an_older_database_is_copied_at_its_own_version(database, file):
    async with opened(file) as source, opened(database) as target:
        async with source.transaction(durable=False) as connection:
            await schema.upgrade(connection, 0, 1)
        await copy_database(source, target)
        assert await everything(target) == await everything(source)
        await schema.migrate(target)
        assert await read(target, "SELECT * FROM schema_version") == [(len(schema.migrations()),)]


@pytest.mark.parametrize("mishap", [OSError(28, "No space left"), asyncio.CancelledError()])
async def test_a_backup_that_fails_leaves_the_old_one_alone(database, file, mishap):
    def fail_half_way(done, total):
        if 2 * done > total:
            raise mishap

    await fill(database)
    file.path.write_text("yesterday's")
    async with opened(database) as source:
        with pytest.raises((StorageError, asyncio.CancelledError)):
            await back_up(source, file.path, overwrite=True, progress=fail_half_way)
    assert [path.read_text() for path in file.path.parent.iterdir()] == ["yesterday's"]


def test_the_backup_command_replaces_a_file_only_when_told(database, file, igroteka):
    before = virtual_time.run(fill(database))
    file.path.write_text("yesterday's")
    status, said = igroteka(database.url, "backup", file.path)
    assert status == 2 and "--force" in said
    assert file.path.read_text() == "yesterday's"

    status, said = igroteka(database.url, "backup", file.path, "--force")
    assert status == 0 and "Backed up 16 rows" in said
    with contextlib.closing(sqlite3.connect(file.path)) as alone:
        assert alone.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert virtual_time.run(contents(file)) == {
        **before,
        "installation": [(None, None, True, "UTC", False, 0, 0)],
    }


def test_the_backup_command_names_what_is_wrong(file, igroteka, tmp_path):
    virtual_time.run(fill(file))
    (tmp_path / "busy.db-wal").touch()
    (tmp_path / "blank.db").touch()
    for url, name, cause in (
        (file.url, file.path, "the database itself"),
        (file.url, "busy.db", "in use"),
        (file.url, "copies", "not a file"),
        (file.url, "nowhere/new.db", "Cannot write nowhere/new.db"),
        ("sqlite:///missing.db", "new.db", "no database at missing.db"),
        ("sqlite:///blank.db", "new.db", "nothing to copy"),
    ):
        status, said = igroteka(url, "backup", name, "--force")
        assert status == 2 and cause in said
    assert {path.name for path in tmp_path.iterdir()} == {"copies", "busy.db-wal", "blank.db"}


def test_the_copy_command_names_what_is_wrong(file, igroteka):
    virtual_time.run(fill(file))
    for arguments, cause in (
        (["missing.db"], "no file missing.db"),
        ([file.url], "say where"),
        (["postgresql://anna:pearl@127.0.0.1/games", file.url], "SQLite file comes first"),
    ):
        status, said = igroteka(file.url, "copy", *arguments)
        assert status == 2 and cause in said and "pearl" not in said


@pytest.mark.postgres_only
def test_the_copy_command_wants_a_stopped_bot_and_an_empty_database(database, file, igroteka):
    before = virtual_time.run(fill(file))
    with exclusive_use(file.path):
        status, said = igroteka(database.url, "copy", file.path)
    assert status == 2 and "with the bot stopped" in said

    original = file.path.read_bytes()
    status, said = igroteka(file.url, "copy", file.path, database.url)
    assert status == 0 and "Copied and checked 16 rows" in said
    status, said = igroteka(database.url, "copy", file.path)
    assert status == 2 and "not empty" in said
    assert virtual_time.run(contents(database)) == before
    assert file.path.read_bytes() == original
