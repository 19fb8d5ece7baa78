"""Backups that happen by themselves: one each day, and one before an upgrade."""

import asyncio
import logging
from typing import NoReturn

from bot.framework.diagnostics import Finding
from dealer.waiting import Clock
from igroteka.commands import CommandError
from igroteka.config.settings import Settings
from storage.backup_folder import DAY, BackupFolder, BackupStatus, Occasion
from storage.database import DatabaseDamaged, StorageError
from storage.opening import sqlite_path
from storage.sqlite_files import MEGABYTE, check_pages

log = logging.getLogger(__name__)

LOOK_EVERY = 600
RETRY_AFTER = 3600
NOT_ON_POSTGRES = (
    "PostgreSQL is not backed up automatically: "
    "run `igroteka backup FILE` daily, and before an upgrade"
)


class AutomaticBackups:
    def __init__(self, folder: BackupFolder, settings: Settings, wall: Clock) -> None:
        self._folder = folder
        self._wall = wall
        self._on_postgres = sqlite_path(settings.database_url) is None
        self._daily = settings.backup_days > 0 and not self._on_postgres
        self._kept_for = settings.days_backups_stay * DAY
        self._failed_at: float | None = None

    def status(self) -> BackupStatus | None:
        """`None` on PostgreSQL, whose disk and backups are not the bot's."""
        return None if self._on_postgres else self._folder.status()

    async def before_upgrade(self) -> None:
        self._expire()
        try:
            path = await self._folder.make(Occasion.UPGRADE, self._wall())
        except DatabaseDamaged:
            raise
        except StorageError as error:
            raise CommandError(
                f"this release has to upgrade the database, but the backup before that failed: "
                f"{error}. Nothing has been changed: mend that, and start the bot again"
            ) from None
        log.info("backed up to %s before upgrading the database", path)

    async def run(self) -> NoReturn:
        """Raises `DatabaseDamaged`, and nothing else: play goes on without backups."""
        if self._on_postgres:
            log.info("%s", NOT_ON_POSTGRES)
        while True:
            await self.look()
            await asyncio.sleep(LOOK_EVERY)

    async def look(self) -> None:
        self._expire()  # first, since it may make the room
        if self._is_due():
            await self._back_up()
            self._expire()
        if self._failed_at is None:
            self._folder.note_failure(None)

    def _is_due(self) -> bool:
        now = self._wall()
        if self._failed_at is not None and 0 <= now - self._failed_at < RETRY_AFTER:
            return False
        # One dated in the future, by a clock that was wrong, must not put off the others.
        ages = (abs(now - backup.made_at) for backup in self._folder.checked())
        return self._daily and all(age >= DAY for age in ages)

    async def _back_up(self) -> None:
        try:
            path = await self._folder.make(Occasion.DAILY, self._wall())
        except StorageError as error:
            if isinstance(error, DatabaseDamaged):  # the copy, or the database too?
                await check_pages(self._folder.database, thorough=True)
            log.error("the daily backup failed, and is tried again in an hour: %s", error)
            self._failed_at = self._wall()
            self._folder.note_failure(str(error))
        else:
            log.info("backed up to %s", path)
            self._failed_at = None

    def _expire(self) -> None:
        try:
            self._folder.expire(self._wall() - self._kept_for, replaced_only=self._daily)
        except OSError as error:
            log.warning("cannot delete the old backup %s (%s)", error.filename, error.strerror)


def check_backups(settings: Settings, now: float) -> list[Finding]:
    path = sqlite_path(settings.database_url)
    if path is None:
        return [Finding("backups", NOT_ON_POSTGRES)]
    if not path.exists():
        return []
    if not settings.backup_days:
        return [Finding("backups", "the daily ones are off, since IGROTEKA_BACKUP_DAYS is 0")]
    folder = BackupFolder(path)
    status = folder.status()
    newest = "there is none yet"
    if status.newest:
        hours = max(0, int(now - status.newest.made_at) // 3600)
        newest = f"the newest is {status.newest.path}, {hours} h old"
    remedy = "Mend that; a running bot tries again within an hour, and at its start"
    if status.failure:
        return [Finding("backups", f"the last one failed: {status.failure}; {newest}", remedy)]
    if lack := folder.lack_of_room():
        return [Finding("backups", f"{lack}; {newest}", "Free some space on it")]
    return [Finding("backups", f"{newest}; {status.free_bytes // MEGABYTE:,} MB are free")]
