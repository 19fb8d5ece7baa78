"""The folder `backups/` beside a database: the files that Igroteka puts there, and deletes."""

import filecmp
import os
import re
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from storage.database import StorageError
from storage.sqlite_files import (
    MEGABYTE,
    SIDE_FILES,
    free_bytes,
    put_in_place,
    side_file,
    write_checked_copy,
)

DAY = 24 * 3600
SPARE_ROOM = 16 * MEGABYTE
TIME_IN_NAME = "%Y-%m-%d-%H%M%S"


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    REPLACED = "replaced"  # by a restore
    DAMAGED = "damaged"  # likewise, and kept byte for byte since it failed its check


@dataclass(frozen=True, order=True)
class Backup:
    made_at: float
    path: Path
    occasion: Occasion


@dataclass(frozen=True)
class BackupStatus:
    newest: Backup | None
    failure: str | None  # why the last daily backup was not made
    free_bytes: int  # on the database's disk


class BackupFolder:
    """Only the holder of the database's lock may change it. Anyone may look."""

    def __init__(self, database: Path) -> None:
        self.database = Path(os.path.realpath(database))
        self.path = self.database.parent / "backups"
        self._prefix = self.database.name.removesuffix(".db")
        self._failure: str | None = None
        self._failure_note = side_file(self.database, ".backup-failure")  # for `doctor`

    def files(self) -> list[Backup]:
        """Those that Igroteka made of this database, the oldest first."""
        pattern = rf"{re.escape(self._prefix)}-([0-9-]{{17}})-({'|'.join(Occasion)})\.db"
        found = []
        with suppress(OSError):
            for path in self.path.iterdir():
                if parts := re.fullmatch(pattern, path.name):
                    with suppress(OSError, ValueError):
                        named = datetime.strptime(parts[1], TIME_IN_NAME).replace(tzinfo=UTC)
                        # Copying the folder changes the files' times, but not their names.
                        made_at = min(named.timestamp(), path.stat().st_mtime)
                        found.append(Backup(made_at, path, Occasion(parts[2])))
        return sorted(found)

    def checked(self) -> list[Backup]:
        """The daily and pre-upgrade backups, without the databases that a restore has replaced."""
        return [f for f in self.files() if f.occasion in (Occasion.DAILY, Occasion.UPGRADE)]

    def newest(self) -> Backup | None:
        return max(self.checked(), default=None)

    def status(self) -> BackupStatus:
        failure = self._failure
        with suppress(OSError):
            failure = failure or self._failure_note.read_text("utf-8", "replace") or None
        return BackupStatus(self.newest(), failure, free_bytes(self.database))

    def note_failure(self, cause: str | None) -> None:
        self._failure = cause
        with suppress(OSError):  # a full disk takes no note, but shows by itself
            if cause:
                self._failure_note.touch(mode=0o600)
                self._failure_note.write_text(cause, "utf-8")
            else:
                self._failure_note.unlink(missing_ok=True)

    def lack_of_room(self) -> str | None:
        """A backup must leave as much again as it takes, for the database to grow or be rebuilt."""
        files = (self.database, side_file(self.database, "-wal"))
        needed = 2 * sum(file.stat().st_size for file in files if file.exists()) + SPARE_ROOM
        if (free := free_bytes(self.path)) >= needed:
            return None
        return (
            f"the disk is too full: {free // MEGABYTE:,} MB are free, "
            f"and a backup needs {needed // MEGABYTE + 1:,} MB"
        )

    async def make(self, occasion: Occasion, now: float) -> Path:
        """Raises `StorageError` with the cause, and then leaves nothing behind."""
        try:
            if lack := self.lack_of_room():
                raise StorageError(lack)
            with self.drafting() as draft:
                await write_checked_copy(self.database, draft)
                last, path = self.newest(), self.keep(draft, occasion, now)
            # Keep only one of identical backups: a failing upgrade may be retried thousands of
            # times a day.
            repeated = last and last.occasion is occasion is Occasion.UPGRADE
            if last and repeated and filecmp.cmp(last.path, path, shallow=False):
                last.path.unlink()
        except OSError as error:
            raise StorageError(f"cannot write to {self.path} ({error.strerror})") from error
        except sqlite3.Error as error:
            raise StorageError(f"cannot write to {self.path} ({error})") from error
        return path

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        """A name for a file that is not whole yet. `keep` makes it a backup."""
        self.path.mkdir(mode=0o700, exist_ok=True)
        self.hand_over(self.path)
        with scratch_folder(self.path / self._prefix) as folder:
            self.hand_over(folder)  # now, or a kill would leave a folder that blocks every backup
            yield folder / "draft"

    def hand_over(self, path: Path) -> None:
        """What root makes, as under `sudo`, goes to the owner of the database or of its folder."""
        if sys.platform != "win32" and os.geteuid() == 0 and os.path.lexists(path):
            places = (self.database, *self.database.parents)
            owner = next(place for place in places if place.exists()).stat()
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)

    def keep(self, draft: Path, occasion: Occasion, now: float) -> Path:
        while (path := self._name(occasion, now)).exists():
            now += 1
        os.utime(draft, (now, now))
        for ending in SIDE_FILES:  # only a damaged database has any
            if side_file(draft, ending).exists():
                put_in_place(side_file(draft, ending), side_file(path, ending))
        put_in_place(draft, path)
        return path

    def expire(self, made_before: float, replaced_only: bool) -> None:
        """With `replaced_only`, a file stays until a newer checked one exists."""
        if replaced_only:
            newest = self.newest()
            made_before = min(made_before, newest.made_at if newest else 0)
        for file in self.files():
            if file.made_at < made_before:
                for ending in (*SIDE_FILES, ""):
                    Path(f"{file.path}{ending}").unlink(missing_ok=True)
        for unfinished in (self.path / self._prefix, self.database):
            shutil.rmtree(_scratch_for(unfinished), ignore_errors=True)

    def _name(self, occasion: Occasion, at: float) -> Path:
        time = datetime.fromtimestamp(at, UTC).strftime(TIME_IN_NAME)
        return self.path / f"{self._prefix}-{time}-{occasion}.db"


@contextmanager
def scratch_folder(beside: Path) -> Iterator[Path]:
    """Its name is fixed, so that what a killed process left there is found and removed."""
    folder = _scratch_for(beside)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _scratch_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.partial")
