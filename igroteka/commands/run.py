"""Host games until Ctrl-C or SIGTERM.

Settings come from the environment, or from a .env file in the working directory.
Only IGROTEKA_BOT_TOKEN is needed: send /newbot to @BotFather in Telegram to get one.
"""

import argparse

from igroteka.commands import CommandError
from igroteka.lifetime import Lifetime
from igroteka.settings import NO_TOKEN, Settings, load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    return run_with(load_settings())


def run_with(settings: Settings) -> int:
    if not settings.token:
        raise CommandError(NO_TOKEN)
    lifetime = Lifetime()
    from igroteka.hosting import host, live  # slow, and a signal may come meanwhile

    return live(lifetime, settings, lambda: host(settings))
