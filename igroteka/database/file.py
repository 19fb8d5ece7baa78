"""Makes a SQLite file ready for hosting, and keeps a second bot away from it."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from igroteka.commands import CommandError

PATIENCE = 1.0  # seconds, for a copy that is on its way out


@contextmanager
def exclusive_use(path: Path) -> Iterator[None]:
    """The lock is the system's, so it goes with the process, however that ends."""
    with ExitStack() as held:
        try:
            lock_path = _prepare(path)
            # SQLite locks files on every system, so an empty database serves as the lock.
            lock = held.enter_context(closing(sqlite3.connect(lock_path, timeout=PATIENCE)))
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        except OSError as error:
            raise _unusable(path, error.strerror) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise _unusable(lock_path, str(error)) from None
            raise CommandError(
                f"another Igroteka is already running on {path}. Stop it first, or give this one "
                "its own token and IGROTEKA_DATABASE_URL"
            ) from None
        check_is_a_database(path)
        yield


def check_is_a_database(path: Path) -> None:
    """The bot waits out a fault of its database, so one that will not pass is looked for first."""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("SELECT COUNT(*) FROM sqlite_master")
    except sqlite3.Error as error:
        code = error.sqlite_errorcode & 0xFF
        if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
            raise _barred(path, str(error)) from None
        if code != sqlite3.SQLITE_BUSY:
            raise CommandError(
                f"cannot read {path} ({error}). It has not been changed: restore it from a backup, "
                "or name another file in IGROTEKA_DATABASE_URL"
            ) from None


def readable_database(path: Path) -> bool:
    """False if there is no such file. One that is there and cannot be read is refused."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            return False
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise _barred(path, error.strerror) from None
    check_is_a_database(path)
    return True


def _prepare(path: Path) -> Path:
    """Hands are secret, so what is new is private. SQLite's side files take the file's mode."""
    path = Path(os.path.realpath(path))
    if not path.parent.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock_path = path.with_name(f"{path.name}.lock")
    for file in (path, lock_path):
        os.close(os.open(file, os.O_RDWR | os.O_CREAT, 0o600))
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
