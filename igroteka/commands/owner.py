"""Print a link that makes whoever follows it an owner of the bot.

It works once, and voids every link before it. The bot may be running.
An owner removes another in the panel, which /owner opens.
"""

import argparse
import asyncio
import time

from dealer.owners import new_link_secret
from igroteka.commands import CommandError
from igroteka.database.existing import ADVICE, existing_store
from igroteka.service.owner_link import print_owner_link


def run(args: argparse.Namespace) -> int:
    print_owner_link(*asyncio.run(_new_link()))
    return 0


async def _new_link() -> tuple[str, str]:
    """The bot's username, and the link's secret."""
    async with existing_store() as store, store.writing() as tx:
        if (bot := await tx.installation.bot()) is None:
            raise CommandError(f"no bot has reached Telegram with this database. {ADVICE}")
        await tx.owners.void_links()
        return bot[1], await new_link_secret(tx, time.time())
