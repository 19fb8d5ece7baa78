import asyncio
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from igroteka.database.checks import opened
from igroteka.database.file import exclusive_use
from storage.backup_folder import BackupFolder
from storage.schema import migrate, migrations
from tests.igroteka.keeping import contents, leave_a_wal, released, rows, spoil
from tests.igroteka.test_unfit_databases import NOBODY, make
from tests.support.processes import ROOT

LIVE, BACKUP = Path("games.db"), Path("backup.db")

# The command, killed just before its Nth change to a name on the disk.
KILLED_AT_STEP = """
import os, signal, sys
from igroteka.cli import main
import igroteka.commands.restore
from storage.layout import layouts
from storage.schema import migrations

layouts(len(migrations()))  # slow, and then cached for every child

def kill_at(step):
    def count(event, arguments):
        nonlocal step
        if event in ("os.rename", "os.remove", "os.rmdir", "os.utime") and (step := step - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.addaudithook(count)

for line in sys.stdin:
    if (child := os.fork()) == 0:
        kill_at(int(line))
        sys.stdout = sys.stderr
        os._exit(main(["restore", "backup.db"]))
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


@pytest.fixture(autouse=True)
def games(operator):
    released(LIVE)
    released(BACKUP, "schema-2")
    operator.set(database_url=f"sqlite:///{LIVE}")


def restored(operator, file=BACKUP):
    """Gives the file that was set aside."""
    status, out, err = operator.run("restore", str(file))
    assert (status, err) == (0, "")
    return next(map(Path, re.findall(r"kept as (\S+)\. ", out)), None)


def test_a_restore_can_itself_be_undone(operator, database):
    operator.set(database_url=database.url)
    assert restored(operator, LIVE) is None
    before, backup = operator.run("export", "--live"), BACKUP.read_bytes()
    set_aside = restored(operator)
    assert before[1] != operator.run("export", "--live")[1] != ""
    assert BACKUP.read_bytes() == backup
    assert set_aside.parent.name == "backups" and set_aside.stat().st_mode & 0o777 == 0o600
    restored(operator, set_aside)
    assert operator.run("export", "--live") == before


def test_the_old_wal_goes_with_the_old_database(operator):
    leave_a_wal(LIVE)
    set_aside = restored(operator)
    assert rows(LIVE) == rows(BACKUP)
    assert rows(set_aside, "SELECT MAX(number) FROM log") == [(3,)]
    assert rows(LIVE, "SELECT restored FROM installation") == [(1,)]
    assert rows(LIVE, "SELECT version FROM schema_version") == [(len(migrations()),)]


def test_a_snapshot_of_a_disk_is_restored_with_its_wal(operator):
    leave_a_wal(BACKUP)
    restored(operator)
    assert rows(LIVE, "SELECT MAX(number) FROM log") == [(3,)]


def test_a_backup_can_be_piped_in(operator, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(BACKUP.read_bytes())))
    restored(operator, "-")
    assert rows(LIVE) == rows(BACKUP)


def test_a_damaged_database_is_kept_byte_for_byte(operator):
    spoil(LIVE)
    before = LIVE.read_bytes()
    assert restored(operator).read_bytes() == before
    assert rows(LIVE) == rows(BACKUP)


def test_it_is_the_way_back_from_a_newer_release(operator):
    rows(LIVE, "UPDATE schema_version SET version = 999")
    assert rows(restored(operator), "SELECT version FROM schema_version") == [(999,)]


UNFIT = {
    "holds nothing": lambda: BACKUP.write_bytes(b""),
    "not a database": lambda: BACKUP.write_text("milk, eggs\n" * 100),
    "malformed": lambda: os.truncate(BACKUP, 20 * 4096),
    "cannot be restored": lambda: os.truncate(BACKUP, BACKUP.stat().st_size - 1),
    "backup.db cannot": lambda: spoil(BACKUP),
    "table veterans is missing": lambda: rows(BACKUP, "DROP TABLE veterans"),
    "newer Igroteka": lambda: rows(BACKUP, "UPDATE schema_version SET version = 999"),
    "another bot": lambda: released(BACKUP),
    "there is no file": BACKUP.unlink,
    "the database itself": lambda: BACKUP.unlink() or BACKUP.symlink_to(LIVE),
    "another program's": lambda: LIVE.unlink() or rows(LIVE, "CREATE TABLE people (x)"),
    "cannot use": lambda: Path("backups").write_text("a file where the folder should be"),
}


@pytest.mark.parametrize("cause", UNFIT)
def test_a_refusal_names_its_cause_and_changes_nothing(operator, cause):
    operator.set(bot_token="5:another")
    rows(LIVE, "PRAGMA journal_mode = DELETE")
    UNFIT[cause]()
    before = contents(".")
    assert cause in operator.refused("restore", str(BACKUP))
    assert contents(".") == before


def test_it_refuses_while_a_bot_runs(operator, monkeypatch):
    monkeypatch.setattr("igroteka.database.file.PATIENCE", 0)
    before = contents(".")
    with exclusive_use(LIVE):
        assert "a bot is running" in operator.refused("restore", str(BACKUP))
    assert contents(".") == before


@pytest.mark.postgres_only
def test_it_refuses_while_a_bot_leads(operator, database):
    async def beside_a_leader():
        async with opened(database.url) as other, other.transaction(durable=False) as connection:
            assert not await connection.another_process_leads()  # which takes the leader's lock
            command = (sys.executable, "-m", "igroteka", "restore", BACKUP)
            environment = {**os.environ, "PYTHONPATH": str(ROOT)}
            await connection.take_any_time()
            return subprocess.run(command, env=environment, capture_output=True, text=True)

    operator.set(database_url=database.url)
    make(database.url, migrated=True)
    done = asyncio.run(beside_a_leader())
    assert done.returncode == 2 and "a bot is running" in done.stderr
    assert operator.run("export") == (0, "", "")


def test_another_programs_tables_stay_on_postgres_and_are_set_aside_on_sqlite(operator, database):
    operator.set(database_url=database.url)
    make(database.url, ["CREATE TABLE notes (x INTEGER)"], migrated=True)
    set_aside = restored(operator)
    on_sqlite = database.url.startswith("sqlite")
    assert "notes" in make(f"sqlite:///{set_aside}" if on_sqlite else database.url)


def test_killed_at_any_step_it_leaves_the_old_database_or_the_new(operator, database):
    async def upgrade(file):
        async with opened(f"sqlite:///{file}") as older:
            await migrate(older)

    def begin_again():
        restored(operator, LIVE)
        if database.url.startswith("sqlite"):
            leave_a_wal(database.path)

    def stored():
        assert operator.run("backup", "--force", "now.db")[0] == 0
        return rows("now.db")

    for file in (LIVE, BACKUP):  # once, and not again at every step
        asyncio.run(upgrade(file))
    operator.set(database_url=database.url)
    begin_again()
    old, new, found = stored(), rows(BACKUP), []
    with subprocess.Popen(
        (sys.executable, "-c", KILLED_AT_STEP),
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as restorer:
        status = None
        while status != 0:
            begin_again()
            print(len(found), file=restorer.stdin, flush=True)
            status = int(restorer.stdout.readline())
            assert status in (0, -9)
            found.append([old, new].index(stored()))
    assert found == sorted(found) and found.count(0) > 2 and found.count(1) > 1
    assert not list(operator.folder.rglob("*.partial"))


def test_what_root_makes_goes_to_the_owner_of_the_database(operator):
    owner = NOBODY if os.geteuid() == 0 else os.geteuid()
    os.chown(LIVE, owner, -1)
    set_aside = restored(operator)
    made = (LIVE, Path("games.db.lock"), set_aside, set_aside.parent)
    assert {path.stat().st_uid for path in made} == {owner}


def test_the_folders_of_an_unfinished_backup_are_the_owners_already(operator):
    owner = NOBODY if os.geteuid() == 0 else os.geteuid()
    os.chown(LIVE, owner, -1)
    folder = BackupFolder(LIVE)
    with folder.drafting() as draft:
        assert {path.stat().st_uid for path in (folder.path, draft.parent)} == {owner}


def test_without_the_bots_settings_it_says_which_one_to_add(operator):
    set_aside = restored(operator)
    del os.environ["IGROTEKA_DATABASE_URL"]
    assert f"URL=sqlite:///{LIVE.resolve()} before" in operator.refused("restore", str(set_aside))
    assert not (operator.folder / "igroteka").exists()
