"""Trouble with the database is named truly, by the bot and by `doctor`."""

import asyncio
import shlex
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from storage.backup_folder import SPARE_ROOM, BackupFolder, Occasion
from tests.igroteka.keeping import contents, leave_a_wal, released, rows, spoil
from tests.igroteka.test_unfit_databases import doctors_word

LIVE = Path("our games.db")


@pytest.fixture(autouse=True)
def backup(operator, telegram):
    operator.set(database_url=f"sqlite:///{released(LIVE)}")
    return asyncio.run(BackupFolder(LIVE).make(Occasion.DAILY, time.time()))


def leave_free(monkeypatch, free):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=free))


TROUBLES = {
    "left by another database": lambda backup: leave_a_wal(LIVE) or shutil.copy(backup, LIVE),
    "is damaged": lambda _: spoil(LIVE),
    "is empty": lambda _: LIVE.write_bytes(b""),
    "is missing": lambda _: LIVE.unlink(),
}


@pytest.mark.parametrize("cause", TROUBLES)
def test_it_stops_and_gives_a_command_that_works(operator, telegram, backup, cause):
    TROUBLES[cause](backup)
    before = contents(".")
    refusal, finding = operator.refused("run"), doctors_word(operator)
    assert contents(".") == before
    command = refusal.partition("run: igroteka ")[2]
    assert cause in refusal and cause in finding and command in finding
    assert operator.run(*shlex.split(command))[0] == 0
    assert rows(LIVE) == rows(backup)
    assert operator.run("doctor")[0] == 0


def test_a_full_disk_is_not_taken_for_damage(operator, monkeypatch):
    leave_free(monkeypatch, 0)
    for said in (operator.refused("run"), doctors_word(operator)):
        assert "the disk is full" in said and "restore" not in said


@pytest.mark.parametrize("cause", ["the disk is too full", "cannot write to"])
def test_without_a_backup_nothing_is_migrated(operator, monkeypatch, cause):
    shutil.rmtree("backups")
    before = released(LIVE, "schema-2").read_bytes()
    if "full" in cause:
        leave_free(monkeypatch, SPARE_ROOM)
    else:
        Path("backups").write_text("a file where the folder should be")
    assert f"the backup before that failed: {cause}" in operator.refused("run")
    assert LIVE.read_bytes() == before


def test_doctor_names_the_newest_backup_and_what_keeps_the_next(operator, backup, monkeypatch):
    assert f"ok    backups: the newest is {backup}, 0 h old" in operator.run("doctor")[1]
    leave_free(monkeypatch, SPARE_ROOM)
    assert "FAIL  backups: the disk is too full" in operator.run("doctor")[1]
    BackupFolder(LIVE).note_failure("no luck")
    assert "FAIL  backups: the last one failed: no luck" in operator.run("doctor")[1]


@pytest.mark.postgres_only
def test_on_postgres_doctor_says_what_to_run(operator, database):
    operator.set(database_url=database.url)
    assert "run `igroteka backup FILE`" in operator.run("doctor")[1]
