"""Host games until Ctrl-C or SIGTERM.

Settings come from the environment, or from a .env file in the working directory.
Only IGROTEKA_BOT_TOKEN is needed: send /newbot to @BotFather in Telegram to get one.
"""

import argparse
from pathlib import Path

from igroteka.commands import CommandError
from igroteka.config.settings import NO_TOKEN, Settings, load_settings
from igroteka.service.shutdown import Shutdown


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stay-down",
        type=Path,
        metavar="FILE",
        help="for a supervisor that restarts the bot: make FILE if another copy turns out to be "
        "running with this token, and refuse to start while FILE exists",
    )


def run(args: argparse.Namespace) -> int:
    return run_with(load_settings(), args.stay_down)


def run_with(settings: Settings, stay_down: Path | None = None) -> int:
    if not settings.token:
        raise CommandError(NO_TOKEN)
    if stay_down and stay_down.exists():
        raise CommandError(
            "this copy stays down: at its last start another program was taking this bot's "
            f"updates. Stop that one, or give this one a token of its own; then delete {stay_down}"
        )
    shutdown = Shutdown()
    from igroteka.service.process import run_process, serve  # slow: a signal may come meanwhile

    return run_process(shutdown, settings, lambda: serve(settings, stay_down))
