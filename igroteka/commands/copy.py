"""Copy a SQLite file, live games included, into an empty PostgreSQL database.

Stop the bot first. The file may also be a backup, and is not changed. The copy is checked row by
row, and is committed only if it matches. Then start the bot on the new database.

  IGROTEKA_DATABASE_URL=postgresql://user:password@host/igroteka igroteka copy igroteka.db
"""

import argparse
import asyncio
import signal
from collections.abc import Callable, Coroutine, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from igroteka.commands import CommandError
from igroteka.config.settings import DATABASE, default_database, load_settings
from igroteka.database.checks import opened, own_version
from igroteka.database.file import exclusive_use, readable_database
from storage.copying import Progress, copy_database
from storage.database import StorageError
from storage.opening import SQLITE_PREFIX, sqlite_path
from storage.sqlite_files import side_file

Result = TypeVar("Result")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a SQLite file or its URL (default: the one in your data folder)",
    )
    parser.add_argument(
        "url",
        nargs="?",
        metavar="URL",
        help="postgresql://… (default: IGROTEKA_DATABASE_URL, which other users cannot see)",
    )


def run(args: argparse.Namespace) -> int:
    url = args.url or load_settings(DATABASE).database_url
    counts = carry_out("Copying", partial(_copy, args.file or str(default_database()), url))
    print(f"Copied and checked {summary(counts)}. Now start the bot on PostgreSQL.")
    return 0


async def _copy(name: str, url: str, progress: Progress) -> dict[str, int]:
    file = sqlite_path(name) if "://" in name else Path(name)
    if file is None:
        raise CommandError("the SQLite file comes first: igroteka copy FILE [URL]")
    if not readable_database(file):
        raise CommandError(f"there is no file {file}")
    if sqlite_path(url):
        raise CommandError(f"say where to copy it: put a postgresql:// URL last, or in {DATABASE}")
    # A backup has no lock file, and needs no lock.
    in_use = f"a bot is running on {file}. Copy with the bot stopped"
    with exclusive_use(file, in_use) if side_file(file, ".lock").exists() else nullcontext():
        async with opened(f"{SQLITE_PREFIX}{file.resolve()}") as source, opened(url) as target:
            await own_version(source)
            return await copy_database(source, target, progress)


def carry_out(title: str, work: Callable[[Progress], Coroutine[Any, Any, Result]]) -> Result:
    """With a progress bar, but only on a terminal, so that cron has nothing to mail."""
    bar = tqdm(desc=title, disable=None, leave=False, bar_format="{l_bar}{bar}| {remaining}")

    def show(done: int, total: int) -> None:
        bar.total = total
        bar.update(done - bar.n)

    # SIGTERM is taken as Ctrl-C, so that what is half done is cleared away.
    usual = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        return asyncio.run(work(show))
    except StorageError as error:
        raise CommandError(str(error)) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
        bar.close()


def summary(counts: Mapping[str, int]) -> str:
    return f"{sum(counts.values()):,} rows (game tables: {counts['tables']:,})"
