"""The real program and its files: upgraded, killed, damaged, short of room, and restored."""

import asyncio
import contextlib
import resource
import sqlite3

import httpx
import pytest

from playground.server import serve
from playground.telegram import Limits, Telegram
from storage.backup_folder import BackupFolder, Occasion
from table.model import Phase
from tests.igroteka.keeping import released, rows
from tests.releases.snapshot import restore_chats
from tests.releases.test_snapshots import DAYS_LATER, SNAPSHOTS
from tests.support import virtual_time
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening
from tests.support.ports import free_port
from tests.support.processes import AT_FULL_SPEED, Crowd, ForkedBot, eventually


@contextlib.asynccontextmanager
async def a_bot(folder, **settings):
    telegram, settings = Telegram(limits=Limits.off()), AT_FULL_SPEED | settings
    async with serve(telegram) as url, ForkedBot(telegram, url, folder, **settings) as bot:
        yield bot


def make_large(path):
    """So that a backup lasts long enough to be caught in the middle."""
    rows(path, "CREATE TABLE ballast AS SELECT zeroblob(30000000)")


@contextlib.contextmanager
def only_small_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_each_release_is_backed_up_migrated_restored_and_played_on(operator, name):
    live = released(operator.folder / "igroteka.db", name)
    version, log = rows(live, "SELECT version FROM schema_version"), rows(live)
    folder = BackupFolder(live)

    async def upgrade():
        async with a_bot(operator.folder) as bot:
            restore_chats(bot.telegram, name)
            await bot.start()
            await eventually(lambda: "hosting games" in bot.log and folder.newest(), "a backup")
            assert await bot.terminate() == 0

    async def play_on():
        evening = Evening(QuickSqliteFile(live), validate=False)
        restore_chats(evening.telegram, name)
        await asyncio.sleep(DAYS_LATER)  # until the new fake Telegram may reuse the ids of updates
        async with evening:
            club = evening.telegram.groups[0]
            [playing] = [t.id for t, _ in await evening.games() if t.live and t.chat_id == club.id]
            club.forbid_photos()
            await evening.skip_to_result(club)
            assert {t.id: t.phase for t, _ in await evening.games()}[playing] is Phase.FINISHED

    asyncio.run(upgrade())
    [backup] = folder.files()
    assert rows(backup.path, "SELECT version FROM schema_version") == version
    migrated = rows(live, "SELECT version FROM schema_version") != version
    assert backup.occasion is (Occasion.UPGRADE if migrated else Occasion.DAILY)
    rows(live, "DELETE FROM log")
    operator.set(database_url=f"sqlite:///{live}")
    assert operator.run("restore", str(backup.path))[0] == 0
    assert set(log) <= set(rows(live))
    virtual_time.run(play_on())


def test_a_kill_in_mid_backup_leaves_no_backup_and_the_next_start_makes_it(tmp_path):
    live = released(tmp_path / "igroteka.db", "schema-2")
    make_large(live)
    folder = BackupFolder(live)

    async def scene():
        async with a_bot(tmp_path) as bot:
            restore_chats(bot.telegram, "schema-2")
            await bot.start(wait=False)
            while not any(folder.path.glob(".*/draft")):  # no pause, or the moment would pass
                assert bot.running, bot.log
            await bot.kill()
            assert not folder.files()
            assert rows(live, "SELECT version FROM schema_version") == [(2,)]
            await bot.start()

    asyncio.run(scene())
    [backup] = folder.path.iterdir()
    assert rows(backup, "PRAGMA integrity_check") == [("ok",)]


def test_damage_that_comes_in_play_stops_the_bot(tmp_path):
    live = tmp_path / "igroteka.db"

    async def scene():
        async with a_bot(tmp_path) as bot:
            await bot.start()
            await eventually(BackupFolder(live).newest, "a backup")
            spoiling = (
                "UPDATE sqlite_master SET rootpage = 9999 WHERE name = 'inbox';"
                "PRAGMA schema_version = 9999"
            )
            with contextlib.closing(sqlite3.connect(live)) as other:
                other.executescript(f"PRAGMA writable_schema = ON; {spoiling}")
            anna = bot.telegram.add_user("Anna")
            anna.say(anna.dm, "/start")
            assert await bot.exited() == 2
            return bot.log.splitlines()[-1]

    last_line = asyncio.run(scene())
    assert "is damaged" in last_line
    assert last_line.endswith(f"igroteka restore {BackupFolder(live).newest().path}")


def test_a_restore_that_runs_out_of_room_changes_nothing(operator):
    live, backup = released("games.db"), released("backup.db", "schema-2")
    make_large(live)
    before = rows(live)
    operator.set(database_url=f"sqlite:///{live}")
    with only_small_files():
        assert "Nothing has been changed" in operator.refused("restore", str(backup))
    assert rows(live) == before
    assert not list(BackupFolder(live).path.iterdir())


def test_play_goes_on_when_the_daily_backup_fails_and_the_failure_shows(operator):
    (operator.folder / "backups").write_text("a file where the folder should be")
    address = f"127.0.0.1:{free_port()}"

    async def scene():
        async with a_bot(operator.folder, listen=address) as bot, httpx.AsyncClient() as client:
            await bot.start()
            await eventually(lambda: "the daily backup failed" in bot.log, "the failure")
            crowd = Crowd(bot.telegram)
            crowd.gather(groups=1, pictures=False)
            await crowd.until(lambda: crowd.moves >= 3)
            assert (await client.get(f"http://{address}/healthz")).status_code == 200
            return (await client.get(f"http://{address}/metrics")).text

    assert "igroteka_backup_failed 1.0" in asyncio.run(scene())
    operator.set(database_url="sqlite:///igroteka.db")
    assert "FAIL  backups: the last one failed: cannot write" in operator.run("doctor")[1]
