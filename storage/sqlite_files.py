"""Whole SQLite files: checking one, copying one, and the disk that they are on."""

import os
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiosqlite

from storage.database import DatabaseDamaged
from storage.installation import MARK_AS_RESTORED
from storage.sqlite import BUSY_SECONDS, is_damage

MEGABYTE = 2**20
FULL_BELOW = MEGABYTE
THOROUGH_UP_TO = 100 * MEGABYTE  # comparing each index with its table takes several times longer
SIDE_FILES = ("-wal", "-shm", "-journal")
WAL_MODE_AT, WITHOUT_WAL = 18, b"\1\1"  # in the file's header


@asynccontextmanager
async def connected(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """Its work is done in a thread, and is broken off if the task is cancelled."""
    raw = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    try:
        yield raw
    except sqlite3.Error as error:
        if is_damage(error):
            raise DatabaseDamaged(str(error)) from error
        raise
    finally:
        await raw.interrupt()
        await raw.close()


def check_journal(path: Path) -> None:
    """Refuses another database's `-wal`. Call it before SQLite opens the file and applies that.

    Never call it in a process that has the file open: closing it would drop SQLite's locks.
    """
    wal = side_file(path, "-wal")
    with suppress(FileNotFoundError):
        if wal.stat().st_size:
            with path.open("rb") as file:
                if file.read(WAL_MODE_AT + 2)[WAL_MODE_AT:] in (WITHOUT_WAL, b""):
                    raise DatabaseDamaged(f"{wal.name} was left by another database")


async def check_pages(path: Path, thorough: bool = False) -> None:
    """Raises `DatabaseDamaged`."""
    thorough = thorough or path.stat().st_size <= THOROUGH_UP_TO
    async with connected(path) as raw:
        check = "integrity_check" if thorough else "quick_check"
        [(verdict,), *_] = await raw.execute_fetchall(f"PRAGMA {check}(1)")
        [(page_size,)] = await raw.execute_fetchall("PRAGMA page_size")
    if verdict != "ok":
        raise DatabaseDamaged(verdict.splitlines()[-1])
    if path.stat().st_size % page_size:  # SQLite would read the missing bytes as zeros
        raise DatabaseDamaged("its end is cut off")


async def write_checked_copy(path: Path, copy: Path) -> None:
    """One moment of the database, with no free pages. It holds up no writer."""
    copy.touch(mode=0o600)
    async with connected(path) as raw:
        await raw.execute("VACUUM INTO ?", [str(copy.absolute())])
    await mark_as_restored(copy)
    await check_pages(copy, thorough=True)


async def mark_as_restored(path: Path) -> None:
    async with connected(path) as raw:
        if await raw.execute_fetchall("SELECT 1 FROM sqlite_master WHERE name = 'installation'"):
            await raw.execute(MARK_AS_RESTORED)


async def make_one_file(path: Path) -> None:
    """Moves what is in the `-wal` into the file. It fails while another program has that open."""
    async with connected(path) as raw:
        await raw.execute_fetchall("PRAGMA journal_mode = DELETE")


def side_file(path: Path, ending: str) -> Path:
    return Path(os.path.realpath(path) + ending)


def put_in_place(draft: Path, path: Path) -> None:
    """After a kill or a power cut the name leads to the old file, or to the whole new one."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    with suppress(OSError):  # not every system lets a folder be opened
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def free_bytes(path: Path) -> int:
    """On the disk where the path is, or would be made."""
    places = (path.absolute(), *path.absolute().parents)
    return shutil.disk_usage(next(filter(os.path.exists, places))).free


def disk_is_full(path: Path) -> bool:
    return free_bytes(path) < FULL_BELOW
