"""What both engines promise."""

import asyncio
import shutil

import pytest

from storage import schema
from storage.database import StorageError, StorageUnavailable
from tests.storage.kit import PAUSE, everything, migrated, opened, read, table_names, write


async def test_a_commit_outlives_the_connection(database):
    async with migrated(database) as db:
        await write(db, PAUSE, -(2**62), 1.25)
        await write(db, PAUSE, 2, 2.5, durable=False)
    async with opened(database) as db:
        assert await read(db, "SELECT * FROM pauses ORDER BY 1") == [(-(2**62), 1.25), (2, 2.5)]


async def test_an_error_undoes_the_transaction(database):
    async with migrated(database) as db:
        with pytest.raises(TimeoutError):  # not the database's, so not taken for its absence
            async with db.transaction(durable=True) as connection:
                await connection.run(PAUSE, 1, 1.0)
                raise TimeoutError
        await write(db, PAUSE, 2, 2.0)
        assert await read(db, "SELECT chat_id FROM pauses") == [(2,)]


@pytest.mark.parametrize("in_mid_statement", [False, True])
async def test_cancellation_undoes_the_transaction(database, in_mid_statement):
    written = asyncio.Event()

    async def writer():
        async with db.transaction(durable=True) as connection:
            await connection.run(PAUSE, 1, 1.0)
            written.set()
            if in_mid_statement:
                await connection.run(PAUSE, 3, 3.0)
            await asyncio.Event().wait()

    async with migrated(database) as db:
        task = asyncio.create_task(writer())
        await written.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        await write(db, PAUSE, 1, 2.0)
        assert await read(db, "SELECT * FROM pauses") == [(1, 2.0)]


async def test_foreign_keys_hold(database):
    entry = "INSERT INTO log (table_id, number, entry) VALUES (?, 0, '')"
    async with migrated(database) as db:
        with pytest.raises(Exception, match=r"(?i)foreign key") as refusal:
            await write(db, entry, 1)
        assert not isinstance(refusal.value, StorageUnavailable)

        [(table,)] = await write(
            db,
            "INSERT INTO tables (chat_id, thread_id, kind, phase, document)"
            " VALUES (1, 0, '', '', '') RETURNING id",
        )
        await write(db, entry, table)
        await write(db, "DELETE FROM tables")
        assert await read(db, "SELECT * FROM log") == []


async def test_text_stays_text_and_sums_are_plain_numbers(database):
    text = "'; DROP TABLE log; -- ? $1 {lock} Ёлка 🎄"
    async with migrated(database) as db:
        await write(db, "INSERT INTO veterans (person_id, game) VALUES (?, ?)", 7, text)
        [row] = await read(
            db, "SELECT '?', MIN(game), SUM(person_id), AVG(person_id) FROM veterans"
        )
        assert row == ("?", text, 7, 7.0)
        assert [type(value) for value in row[2:]] == [int, float]

        [(stored,)] = await write(db, "UPDATE veterans SET game = ? RETURNING game", "a\0b")
        assert stored[::2] == "ab"


async def test_a_snapshot_stands_still_while_others_write(database):
    async with migrated(database) as db, db.snapshot() as snapshot:
        assert not await snapshot.rows("SELECT * FROM pauses")
        await write(db, PAUSE, 1, 1.0)
        assert not await snapshot.rows("SELECT * FROM pauses")
        assert await read(db, "SELECT * FROM pauses") == [(1, 1.0)]


async def test_a_newer_database_is_refused_as_it_is(database):
    async with migrated(database) as db:
        await write(db, "UPDATE schema_version SET version = 999")
        before = await everything(db)
        with pytest.raises(StorageError, match="newer Igroteka"):
            await schema.migrate(db)
        assert await everything(db) == before


async def test_a_failed_migration_leaves_the_old_schema(database, tmp_path, monkeypatch):
    async with migrated(database) as db:
        await write(db, PAUSE, 1, 1.0)
        before = await everything(db)
        monkeypatch.setattr(schema, "FOLDER", shutil.copytree(schema.FOLDER, tmp_path / "next"))
        (schema.FOLDER / "998_good.sql").write_text(
            "CREATE TABLE novelty (id BIGINT); ALTER TABLE pauses ADD COLUMN why TEXT;"
        )
        (schema.FOLDER / "999_bad.sql").write_text("DELETE FROM pauses; DELETE FROM nowhere;")
        with pytest.raises(Exception, match="nowhere"):
            await schema.migrate(db)
        assert await everything(db) == before

        (schema.FOLDER / "999_bad.sql").unlink()
        await schema.migrate(db)
        assert "novelty" in await table_names(db)
        assert await read(db, "SELECT * FROM pauses") == [(1, 1.0, None)]
