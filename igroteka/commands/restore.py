"""Make a backup the database, on SQLite or PostgreSQL. Stop the bot first.

The backup is checked, and is not changed. What it replaces is kept, and expires like a backup.
However this command ends, the database is either the old one or the new one.
"""

import argparse
import time
from functools import partial
from pathlib import Path

from igroteka.commands import CommandError
from igroteka.commands.copy import carry_out
from igroteka.config.settings import (
    DATABASE,
    TOKEN,
    default_database,
    given_settings,
    parse_settings,
)
from igroteka.database.restoring import STANDARD_INPUT, restore
from storage.backup_folder import BackupFolder
from storage.opening import sqlite_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup; - for standard input")


def run(args: argparse.Namespace) -> int:
    given = given_settings()
    settings = parse_settings(
        given, DATABASE, TOKEN, "IGROTEKA_MOVE_TO_BOT", "IGROTEKA_BACKUP_DAYS"
    )
    if args.file != STANDARD_INPUT and not args.file.is_file():
        raise CommandError(f"there is no file {args.file}")
    if DATABASE not in given and not default_database().exists():
        _refuse_if_meant_for_another(args.file)
    set_aside = carry_out("Restoring", partial(restore, args.file, settings, time.time()))
    print(f"Restored {args.file} to {sqlite_path(settings.database_url) or 'PostgreSQL'}.")
    if set_aside:
        print(f"What it replaced is kept as {set_aside}. Days left: {settings.days_backups_stay}.")
    print("Now start the bot.")
    return 0


def _refuse_if_meant_for_another(file: Path) -> None:
    """Refuses a backup of another database, as when `sudo` has dropped the bot's settings."""
    for lock in file.resolve().parent.parent.glob("*.lock"):
        folder = BackupFolder(lock.with_suffix(""))
        elsewhere = folder.database != default_database().resolve()
        if elsewhere and any(backup.path == file.resolve() for backup in folder.files()):
            raise CommandError(
                f"this is a backup of {folder.database}, which the settings here do not name. "
                f"Run the command again with {DATABASE}=sqlite:///{folder.database} before it"
            )
