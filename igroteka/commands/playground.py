"""Play in a browser: the real bot, against a built-in fake Telegram.

It needs no token and no internet. Each run begins afresh, with a temporary database.
"""

import argparse
import errno
import os
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from igroteka.commands import CommandError, whole_number
from igroteka.config.settings import Settings, given_settings, parse_settings
from igroteka.service.shutdown import Shutdown

if TYPE_CHECKING:
    from playground.site import Site
    from storage.store import Store

USUAL_PORT = 8765
# The only settings that the playground reads. The rest belong to a real bot.
SETTINGS_READ = (
    "IGROTEKA_RATE_OVERALL",
    "IGROTEKA_RATE_CHAT",
    "IGROTEKA_RATE_GROUP",
    "IGROTEKA_PACE",
    "IGROTEKA_TURN_SECONDS",
    "IGROTEKA_TIMEZONE",
    "IGROTEKA_LOG_LEVEL",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        metavar="N",
        help=f"of the page; 0 for any (default: {USUAL_PORT}, or any if that is taken)",
    )


def run(args: argparse.Namespace) -> int:
    return run_with(given_settings(), args.port)


def run_with(given: dict[str, str], port: int | None = None) -> int:
    settings = parse_settings({"IGROTEKA_LOG_LEVEL": "WARNING", **given}, *SETTINGS_READ)
    shutdown = Shutdown()
    from igroteka.service.process import run_process, serve  # slow: a signal may come meanwhile

    async def play() -> None:
        async with AsyncExitStack() as stack:
            folder = stack.enter_context(TemporaryDirectory(prefix="igroteka-playground-"))
            site = await _open_site(stack, settings, port)
            print(f"The playground is at {site.url} (Ctrl-C stops it)", flush=True)
            url = f"sqlite:///{folder}/playground.db"
            bot = replace(settings, token=site.token, api_url=site.api_url, database_url=url)
            await serve(
                replace(bot, app_url=site.app_url, listen=site.listen),
                on_start=partial(_appoint_owner, site),
            )

    return run_process(shutdown, settings, play)


async def _appoint_owner(site: "Site", store: "Store", username: str) -> None:
    owner = next(iter(site.telegram.users.values()))
    async with store.writing() as tx:
        await tx.owners.add(owner.id)
    print(f"{owner.name} is the bot's owner there: try /owner in the private chat.", flush=True)


async def _open_site(stack: AsyncExitStack, settings: Settings, port: int | None) -> "Site":
    from locales.loader import system_language
    from playground.site import open_playground
    from playground.telegram import Limits

    # With custom rates the bot could break the fake Telegram's limits, so those are lifted.
    limits = Limits() if _rates(settings) == _rates(Settings()) else Limits.off()
    for candidate in (USUAL_PORT, 0) if port is None else (port,):
        try:
            opening = open_playground(candidate, system_language(), limits)
            return await stack.enter_async_context(opening)
        except OSError as error:
            cause = os.strerror(error.errno or errno.EIO)
    raise CommandError(f"cannot listen on port {candidate} ({cause}). Choose another with --port")


def _rates(settings: Settings) -> tuple[float, ...]:
    return settings.rate_overall, settings.rate_chat, settings.rate_group
