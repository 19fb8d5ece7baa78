"""Print every ended game as a record, one a line, oldest first.

Each has a "status" of "finished" or "abandoned". It only reads, and works beside a running bot.
"""

import argparse
import asyncio
import json
from datetime import UTC, datetime

from bot.framework.screens.names import plain_names
from games.catalogue import GAMES
from games.kit.game import Json
from games.kit.record import Record
from igroteka.commands import CommandError
from igroteka.config.settings import load_settings
from igroteka.database.checks import opened, own_version
from igroteka.database.file import readable_database
from igroteka.service.logs import one_line, secrets_of
from locales.loader import Locales, Words
from storage.database import StorageError
from storage.opening import sqlite_path
from storage.schema import migrations
from storage.store import Store
from table.model import Table

WHERE_ELSE = "Name the bot's database in IGROTEKA_DATABASE_URL"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--live", action="store_true", help='add the games still "playing", which shows their hands'
    )


def run(args: argparse.Namespace) -> int:
    settings = load_settings("IGROTEKA_DATABASE_URL")
    try:
        asyncio.run(_export(settings.database_url, args.live))
    except StorageError as error:
        raise CommandError(one_line(str(error), secrets_of(settings))) from None
    return 0


async def _export(url: str, live: bool) -> None:
    path = sqlite_path(url)
    if path and not readable_database(path):
        raise CommandError(f"there is no database at {path}. {WHERE_ELSE}")
    words = Locales()["en"]
    async with opened(url) as database:
        version = await own_version(database)
        if version == 0:
            raise CommandError(f"no Igroteka has used this database yet. {WHERE_ELSE}")
        if version < len(migrations()):
            raise CommandError("the database is from an older release: `igroteka run` updates it")
        async with Store(database, GAMES).reading() as tx:
            async for table, ended_at in tx.tables.games(live):
                print(json.dumps(_described(table, await tx.tables.record(table), ended_at, words)))


def _described(table: Table, record: Record, ended_at: float | None, words: Words) -> Json:
    ended = None if ended_at is None else datetime.fromtimestamp(ended_at, UTC)
    return {
        "id": table.id,
        "status": table.phase.value,
        "ended_at": ended and ended.isoformat(timespec="seconds"),
        "names": plain_names(table, words),
        **record.to_json(),
    }
