"""Print every ended game as a record, one a line, oldest first.

Each has a "status" of "finished" or "abandoned". It only reads, and works beside a running bot.
"""

import argparse
import asyncio
import json
from datetime import UTC, datetime

from bot.framework.screens.names import plain_names
from igroteka.database.existing import existing_store
from locales.loader import Locales


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--live", action="store_true", help='add the games still "playing", which shows their hands'
    )


def run(args: argparse.Namespace) -> int:
    asyncio.run(_export(args.live))
    return 0


async def _export(live: bool) -> None:
    words = Locales()["en"]
    async with existing_store() as store, store.reading() as tx:
        async for table, ended_at in tx.tables.games(live):
            ended = None if ended_at is None else datetime.fromtimestamp(ended_at, UTC)
            about = {
                "id": table.id,
                "status": table.phase.value,
                "ended_at": ended and ended.isoformat(timespec="seconds"),
                "names": plain_names(table, words),
            }
            print(json.dumps(about | (await tx.tables.record(table)).to_json()))
