"""Restores a backup. It is prepared in a copy, which then replaces the database in one step."""

import errno
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from igroteka.commands import CommandError
from igroteka.config.settings import Settings
from igroteka.database.checks import opened, other_bot, own_version
from igroteka.database.file import backup_folder, exclusive_use
from storage.backup_folder import BackupFolder, Occasion, scratch_folder
from storage.backups import back_up
from storage.copying import Progress, copy_database
from storage.database import Connection, Database, DatabaseDamaged, NewerSchema, Row, StorageError
from storage.layout import layouts
from storage.opening import SQLITE_PREFIX, sqlite_path
from storage.owners_decisions import OwnersDecisions, read_decisions, write_decisions
from storage.schema import migrate
from storage.sqlite import SqliteConnection
from storage.sqlite_files import (
    SIDE_FILES,
    check_journal,
    check_pages,
    connected,
    make_one_file,
    mark_as_restored,
    put_in_place,
    side_file,
    write_checked_copy,
)
from storage.store import Transaction

STANDARD_INPUT = Path("-")
UNCHANGED = "Nothing has been changed"
STOP_THE_BOT = f"a bot is running on this database. {UNCHANGED}: stop it, then restore"


async def restore(file: Path, settings: Settings, now: float, progress: Progress) -> Path | None:
    """Returns where the replaced database has been put, if there was one."""
    folder = backup_folder(settings)
    try:
        if sqlite_path(settings.database_url):
            return await _restore_sqlite(file, settings, folder, now)
        return await _restore_postgres(file, settings, folder, now, progress)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise CommandError(f"the disk is full. {UNCHANGED}: free some space") from None
        place = error.filename or folder.path.parent
        raise CommandError(f"cannot use {place} ({error.strerror}). {UNCHANGED}") from None
    except sqlite3.Error as error:
        raise CommandError(f"cannot restore {file} ({error}). {UNCHANGED}") from None
    finally:
        for path in (side_file(folder.database, ".lock"), *(f.path for f in folder.files())):
            folder.hand_over(path)


async def _restore_sqlite(
    file: Path, settings: Settings, folder: BackupFolder, now: float
) -> Path | None:
    live = folder.database
    if file != STANDARD_INPUT and live.exists() and file.samefile(live):
        raise CommandError(f"{file} is the database itself: name a backup")
    with exclusive_use(live, STOP_THE_BOT):
        async with _checked_draft(file, settings, live) as draft:
            set_aside = await _set_aside(folder, now)
            if set_aside:
                await _carry_over_from(live, draft, now)
            folder.hand_over(draft)
            for ending in SIDE_FILES:
                side_file(live, ending).unlink(missing_ok=True)
            put_in_place(draft, live)
    return set_aside


async def _set_aside(folder: BackupFolder, now: float) -> Path | None:
    """Afterwards the database needs none of its side files, unless it is damaged anyway."""
    live = folder.database
    if not any(file.exists() and file.stat().st_size for file in (live, side_file(live, "-wal"))):
        return None
    try:
        check_journal(live)
        await check_pages(live, thorough=True)
        async with opened(f"{SQLITE_PREFIX}{live}") as database:
            with suppress(NewerSchema):  # restoring is the way back from a newer release
                await own_version(database)
        await make_one_file(live)
        with folder.drafting() as draft:
            await write_checked_copy(live, draft)
            return folder.keep(draft, Occasion.REPLACED, now)
    except DatabaseDamaged:
        with folder.drafting() as draft:
            draft.touch(mode=0o600)
            for ending in ("", "-wal", "-journal"):
                if side_file(live, ending).exists():
                    shutil.copy(side_file(live, ending), side_file(draft, ending))
            return folder.keep(draft, Occasion.DAMAGED, now)


async def _carry_over_from(live: Path, draft: Path, now: float) -> None:
    """Even from a damaged database, as far as it can be read."""
    marks: Sequence[Row] = ()
    decisions = None
    with suppress(DatabaseDamaged, sqlite3.Error):
        async with connected(live) as raw:
            marks = await Transaction(SqliteConnection(raw)).forgotten.unexpired(now)
            decisions = await read_decisions(SqliteConnection(raw))
    await _carry_over(draft, marks, decisions)


async def _carry_over(draft: Path, marks: Sequence[Row], decisions: OwnersDecisions | None) -> None:
    """`marks` stand for the people who asked to be forgotten: the bot erases them at its start."""
    async with connected(draft) as raw:
        await Transaction(SqliteConnection(raw)).forgotten.carry_over(marks)
        if decisions:
            await write_decisions(SqliteConnection(raw), decisions)


async def _restore_postgres(
    file: Path, settings: Settings, folder: BackupFolder, now: float, progress: Progress
) -> Path | None:
    set_aside: Path | None = None

    async def make_way(connection: Connection) -> None:
        nonlocal set_aside
        if await connection.another_process_leads():
            raise CommandError(STOP_THE_BOT)
        if version := await own_version(target):
            with folder.drafting() as copy:
                await back_up(target, copy)
                set_aside = folder.keep(copy, Occasion.REPLACED, now)
            for table in reversed(layouts(version)):
                await connection.run(f"DROP TABLE {table.name}")

    folder.database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    async with (
        opened(settings.database_url) as target,
        _checked_draft(file, settings, folder.database) as draft,
        opened(f"{SQLITE_PREFIX}{draft}") as source,
    ):
        async with target.reading() as connection:
            if await connection.has_table("forgotten"):
                marks = await Transaction(connection).forgotten.unexpired(now)
                await _carry_over(draft, marks, await read_decisions(connection))
        await copy_database(source, target, progress, make_way)
    return set_aside


@asynccontextmanager
async def _checked_draft(file: Path, settings: Settings, beside: Path) -> AsyncIterator[Path]:
    """A copy of the backup on which this release can start. The backup itself is only read."""
    with scratch_folder(beside) as scratch:
        draft = scratch / "draft"
        _fetch(file, draft)
        try:
            check_journal(draft)
            await check_pages(draft, thorough=True)
            async with opened(f"{SQLITE_PREFIX}{draft}") as database:
                await _bring_up_to_date(database)
                if username := await other_bot(database, settings):
                    raise StorageError(f"it belongs to another bot, @{username}")
        except StorageError as error:
            cause = str(error).partition(". ")[0]
            raise CommandError(f"{file} cannot be restored: {cause}. {UNCHANGED}") from None
        await mark_as_restored(draft)
        async with connected(draft) as raw:  # a link may have been used since the backup
            await Transaction(SqliteConnection(raw)).owners.void_links()
        await make_one_file(draft)
        yield draft


def _fetch(file: Path, draft: Path) -> None:
    draft.touch(mode=0o600)
    if file == STANDARD_INPUT:
        with draft.open("wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        return
    shutil.copyfile(file, draft)
    if side_file(file, "-wal").exists():  # a disk's snapshot has its latest moves there
        shutil.copyfile(side_file(file, "-wal"), side_file(draft, "-wal"))


async def _bring_up_to_date(database: Database) -> None:
    version = await own_version(database)
    if version == 0:
        raise StorageError("it holds nothing of Igroteka's")
    async with database.reading() as connection:
        if lost := {table.name for table in layouts(version)} - await connection.table_names():
            raise StorageError(f"its table {min(lost)} is missing")
    await migrate(database)
