"""Write the whole database, as it stands at one moment, to a SQLite file. Games may go on.

The file is checked row by row, and appears only once it is whole. It holds names and hands.

`igroteka restore FILE` makes it the database again.
"""

import argparse
from functools import partial
from pathlib import Path

from igroteka.commands import CommandError
from igroteka.commands.copy import carry_out, summary
from igroteka.config.settings import DATABASE, load_settings
from igroteka.database.checks import opened, own_version
from igroteka.database.file import readable_database
from storage.backups import back_up
from storage.copying import Progress
from storage.opening import sqlite_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> int:
    if args.file == Path("-"):
        raise CommandError("a backup cannot go to standard output: name the file to write")
    url = load_settings(DATABASE).database_url
    counts = carry_out("Backing up", partial(_back_up, url, args.file, args.force))
    # Started in another folder or by another user, it may have found another database.
    print(f"Backed up {summary(counts)} from {sqlite_path(url) or 'PostgreSQL'} to {args.file}.")
    return 0


async def _back_up(url: str, file: Path, force: bool, progress: Progress) -> dict[str, int]:
    if live := sqlite_path(url):
        if not readable_database(live):
            raise CommandError(f"there is no database at {live}: check {DATABASE}")
        if file.exists() and file.samefile(live):
            raise CommandError(f"{file} is the database itself: choose another name")
    async with opened(url) as database:
        await own_version(database)
        return await back_up(database, file, force, progress)
