"""Makes a SQLite file ready for hosting, and keeps a second bot away from it."""

import errno
import os
import shlex
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from igroteka.commands import CommandError
from igroteka.config.settings import Settings, default_database
from storage.backup_folder import BackupFolder
from storage.database import DatabaseDamaged
from storage.opening import sqlite_path
from storage.sqlite import is_damage
from storage.sqlite_files import check_journal, check_pages, disk_is_full

PATIENCE = 1.0  # seconds, for a copy that is on its way out


@contextmanager
def exclusive_use(path: Path, if_taken: str | None = None) -> Iterator[None]:
    """The lock is the system's, so it goes with the process, however that ends."""
    with ExitStack() as held:
        try:
            lock_path = _prepare(path)
            # SQLite locks files on every system, so an empty database serves as the lock.
            lock = held.enter_context(closing(sqlite3.connect(lock_path, timeout=PATIENCE)))
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise full_disk(path) from None
            raise _unusable(path, error.strerror) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise _unusable(lock_path, str(error)) from None
            raise CommandError(
                if_taken
                or f"another Igroteka is already running on {path}. Stop it first, or give "
                "this one its own token and IGROTEKA_DATABASE_URL"
            ) from None
        yield


async def check_fit_to_host(path: Path) -> None:
    """The bot waits out a fault of its database, so one that will not pass is looked for first."""
    if disk_is_full(path):
        raise full_disk(path)
    with _explained(path):
        if path.exists() and _table_count(path):
            await check_pages(path)
        elif (folder := BackupFolder(path)).newest():
            # Backups of a new, empty database would soon take the place of these.
            raise CommandError(
                f"{path} is {'empty' if path.exists() else 'missing'}, but it has backups "
                f"(to start afresh, move {folder.path} away). {_how_to_restore(path)}"
            )


def readable_database(path: Path) -> bool:
    """False if there is no such file. One that is there and cannot be read is refused."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return False
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise _barred(path, error.strerror) from None
    with _explained(path):
        _table_count(path)
    return True


def backup_folder(settings: Settings) -> BackupFolder:
    """PostgreSQL has no folder, so what a restore replaces goes to the user's data folder."""
    path = sqlite_path(settings.database_url)
    return BackupFolder(path or default_database().with_name("postgresql"))


def damaged(path: Path, cause: object) -> CommandError:
    return CommandError(f"{path} is damaged ({cause}). {_how_to_restore(path)}")


def full_disk(path: Path) -> CommandError:
    return CommandError(f"the disk is full, so {path} cannot be written. Free some space on it")


def _how_to_restore(path: Path) -> str:
    if newest := BackupFolder(path).newest():
        name = shlex.quote(str(newest.path))
        return f"To put the newest backup in its place, run: igroteka restore {name}"
    return (
        "If you have a backup, run `igroteka restore FILE`; "
        "or name another file in IGROTEKA_DATABASE_URL"
    )


def _table_count(path: Path) -> int:
    check_journal(path)
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        return int(connection.execute("SELECT COUNT(*) FROM sqlite_master").fetchone()[0])


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Turns the file's errors into advice. A lock is let through, since the bot waits for it."""
    try:
        yield
    except DatabaseDamaged as error:
        raise damaged(path, error) from None
    except PermissionError as error:
        raise _barred(path, error.strerror) from None
    except sqlite3.Error as error:
        code = error.sqlite_errorcode & 0xFF
        if is_damage(error):
            raise damaged(path, error) from None
        if code == sqlite3.SQLITE_FULL or disk_is_full(path):
            raise full_disk(path) from None
        if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
            raise _barred(path, str(error)) from None
        if code != sqlite3.SQLITE_BUSY:
            raise CommandError(
                f"cannot read {path} ({error}). Check the disk, and this user's quota on it"
            ) from None


def _prepare(path: Path) -> Path:
    """Hands are secret, so what is new is private."""
    path = Path(os.path.realpath(path))
    if not path.parent.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock_path = path.with_name(f"{path.name}.lock")
    if path.exists():
        os.close(os.open(path, os.O_RDWR))
    os.close(os.open(lock_path, os.O_RDWR | os.O_CREAT, 0o600))
    TemporaryFile(dir=path.parent).close()  # SQLite will need to make files there too
    return lock_path


def _barred(path: Path, cause: str | None) -> CommandError:
    # Even a reader has to make SQLite's side files.
    return CommandError(
        f"cannot open {path} ({cause}). Run this as the bot's user, "
        "who may read the file and write to its folder"
    )


def _unusable(path: Path, cause: str | None) -> CommandError:
    return CommandError(
        f"cannot write to {path} ({cause}). Let this user write to the file and its folder, "
        "or name another file in IGROTEKA_DATABASE_URL"
    )
