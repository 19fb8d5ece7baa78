"""Print a link that makes whoever follows it an owner of the bot.

It works once, and voids every link before it. The bot may be running.
An owner removes another in the panel, which /owner opens.
"""

import argparse
import asyncio
import time

from dealer.owners import new_link_secret
from games.catalogue import GAMES
from igroteka.commands import CommandError
from igroteka.config.settings import load_settings
from igroteka.database.checks import opened, own_version
from igroteka.database.file import readable_database
from igroteka.service.logs import one_line, secrets_of
from igroteka.service.owner_link import print_owner_link
from storage.database import StorageError
from storage.opening import sqlite_path
from storage.schema import migrations
from storage.store import Store

RUN_FIRST = (
    "Start the bot with `igroteka run`, which prints such a link itself, "
    "or name its database in IGROTEKA_DATABASE_URL"
)


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    settings = load_settings("IGROTEKA_DATABASE_URL")
    try:
        username, secret = asyncio.run(_new_link(settings.database_url))
    except StorageError as error:
        raise CommandError(one_line(str(error), secrets_of(settings))) from None
    print_owner_link(username, secret)
    return 0


async def _new_link(url: str) -> tuple[str, str]:
    path = sqlite_path(url)
    if path and not readable_database(path):
        raise CommandError(f"there is no database at {path}. {RUN_FIRST}")
    async with opened(url) as database:
        if await own_version(database) < len(migrations()):
            raise CommandError(f"this release has not run on this database yet. {RUN_FIRST}")
        async with Store(database, GAMES).writing() as tx:
            if (bot := await tx.installation.bot()) is None:
                raise CommandError(f"no bot has reached Telegram with this database. {RUN_FIRST}")
            await tx.owners.void_links()
            return bot[1], await new_link_secret(tx, time.time())
