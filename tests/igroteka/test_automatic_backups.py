import asyncio
import os
import shutil
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from igroteka.config.settings import Settings
from igroteka.service.backups import RETRY_AFTER, AutomaticBackups
from storage.backup_folder import DAY, SPARE_ROOM, BackupFolder, Occasion
from storage.database import DatabaseDamaged
from tests.igroteka.keeping import leave_a_wal, released, rows, spoil
from tests.igroteka.listening import ListeningEvening


class Home:
    """A database, its keeper, and a clock that the test moves."""

    def __init__(self, folder, days=7):
        self.now = float(int(time.time()))
        self.folder = BackupFolder(released(folder / "games.db"))
        settings = Settings(database_url=f"sqlite:///{self.folder.database}", backup_days=days)
        self.keeper = AutomaticBackups(self.folder, settings, lambda: self.now)

    def after(self, seconds):
        """The age of each file in days, the oldest first."""
        self.now += seconds
        asyncio.run(self.keeper.look())
        return [int(self.now - file.made_at) // DAY for file in self.folder.files()]

    def make(self, occasion):
        return asyncio.run(self.folder.make(occasion, self.now))


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def test_one_a_day_and_a_week_of_them(home):
    assert home.after(0) == home.after(DAY - 1) == [0]
    assert home.after(1) == [1, 0]
    assert [home.after(DAY) for _ in range(8)][-1] == [7, 6, 5, 4, 3, 2, 1, 0]
    assert home.after(1) == [6, 5, 4, 3, 2, 1, 0]


def test_a_backup_is_one_private_file_with_the_latest_moves(home):
    leave_a_wal(home.folder.database)
    home.after(0)
    [file] = home.folder.path.iterdir()
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert rows(file) == rows(home.folder.database)
    assert rows(file, "SELECT restored FROM installation") == [(1,)]


def test_only_its_own_files_are_deleted(home):
    own = home.make(Occasion.DAILY)
    names = ("mine.db", f"old-{own.name}", f"{own.name}.bak", own.name.replace("games", "games-2"))
    for name in names:
        os.utime(shutil.copy(own, own.with_name(name)), (0, 0))
    assert home.after(30 * DAY) == [0]
    assert all(own.with_name(name).exists() for name in names) and not own.exists()


def test_a_failure_shows_and_the_last_good_backup_stays(home, monkeypatch, caplog):
    home.after(0)
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=SPARE_ROOM))
        assert home.after(30 * DAY) == home.after(600) == [30]
    assert caplog.text.count("the daily backup failed") == 1
    assert "disk is too full" in BackupFolder(home.folder.database).status().failure
    assert home.after(RETRY_AFTER) == [0]
    assert BackupFolder(home.folder.database).status().failure is None


def test_with_no_daily_backups_the_others_stay_a_week(tmp_path):
    home = Home(tmp_path, days=0)
    assert home.after(0) == [] and not home.folder.path.exists()
    home.make(Occasion.UPGRADE)
    home.make(Occasion.REPLACED)
    assert home.after(7 * DAY) == [7, 7]
    assert home.after(1) == []


def test_a_clock_that_was_ahead_puts_off_no_backup(home):
    home.after(365 * DAY)
    assert home.after(-365 * DAY) == [0, -365]


def test_an_upgrade_that_keeps_failing_keeps_one_backup(home):
    for _ in range(3):
        home.make(Occasion.UPGRADE)
    assert len(home.folder.files()) == 1
    rows(home.folder.database, "DELETE FROM log")
    home.make(Occasion.UPGRADE)
    assert len(home.folder.files()) == 2


def test_damage_never_takes_the_place_of_a_good_backup(home):
    home.after(0)
    [good] = home.folder.path.iterdir()
    spoil(home.folder.database)
    with pytest.raises(DatabaseDamaged):
        home.after(30 * DAY)
    assert list(home.folder.path.iterdir()) == [good]


@pytest.mark.sqlite_only
async def test_a_disk_that_fills_in_play_is_named(database, monkeypatch):
    evening = ListeningEvening(database, webhook=False)
    settings = Settings(database_url=database.url, backup_days=0)
    keeper = AutomaticBackups(BackupFolder(database.path), settings, evening.environment.wall)
    evening.environment = replace(evening.environment, backups=keeper)
    async with evening:
        await evening.settle()
        with monkeypatch.context() as patch:
            patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
            assert await evening.health() == (503, "the disk is full\n")
            assert (await evening.metrics())["igroteka_disk_free_bytes"] == 4096
        assert await evening.health() == (200, "ok\n")
