"""Host games until Ctrl-C or SIGTERM.

Settings come from the environment, or from a .env file in the working directory.
Only IGROTEKA_BOT_TOKEN is needed: send /newbot to @BotFather in Telegram to get one.
"""

import argparse

from igroteka.commands import CommandError
from igroteka.config.settings import NO_TOKEN, Settings, load_settings
from igroteka.service.shutdown import Shutdown


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    return run_with(load_settings())


def run_with(settings: Settings) -> int:
    if not settings.token:
        raise CommandError(NO_TOKEN)
    shutdown = Shutdown()
    from igroteka.service.process import run_process, serve  # slow: a signal may come meanwhile

    return run_process(shutdown, settings, lambda: serve(settings))
