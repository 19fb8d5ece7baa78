"""The bot's database, for a command that works beside the bot and must not make or upgrade one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from games.catalogue import GAMES
from igroteka.commands import CommandError
from igroteka.config.settings import DATABASE, load_settings
from igroteka.database.checks import opened, own_version
from igroteka.database.file import readable_database
from igroteka.service.logs import one_line
from storage.database import StorageError
from storage.opening import sqlite_path
from storage.schema import migrations
from storage.store import Store

ADVICE = f"Start the bot with `igroteka run`, or name its database in {DATABASE}"


@asynccontextmanager
async def existing_store() -> AsyncIterator[Store]:
    settings = load_settings(DATABASE)
    try:
        if (path := sqlite_path(settings.database_url)) and not readable_database(path):
            raise CommandError(f"there is no database at {path}. {ADVICE}")
        async with opened(settings.database_url) as database:
            if (version := await own_version(database)) < len(migrations()):
                user = "only an older release" if version else "no Igroteka"
                raise CommandError(f"{user} has used this database. {ADVICE}")
            yield Store(database, GAMES)
    except StorageError as error:
        raise CommandError(one_line(str(error), settings)) from None
