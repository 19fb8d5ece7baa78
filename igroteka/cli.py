"""The command line. Only the chosen command's module is imported, so small commands start fast."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from igroteka.commands import CommandError

COMMANDS = (
    ("run", "host games in Telegram"),
    ("playground", "play in a browser, with no token"),
    ("doctor", "check the token, the webhook and the database"),
    ("backup", "write a copy of the database, even while games run"),
    ("copy", "copy a SQLite database into PostgreSQL"),
    ("export", "print the stored games as records"),
    ("replay", "check game records and show their moves"),
    ("advise", "print a computer player's move for each record"),
    ("arena", "play the computer's levels against each other"),
)

# What a shell reports for a program that the signal has stopped.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    _tolerate_any_console()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except CommandError as error:
        print(f"igroteka: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _dispatch(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="igroteka",
        description="A Telegram bot that hosts card games in group chats.",
        epilog="`igroteka COMMAND --help` tells more about a command.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS:
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        if name in argv[:1]:
            module = importlib.import_module(f"igroteka.commands.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.configure(command)

    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version  # slow to import, and needed only here

        print(f"igroteka {version('igroteka')}")
        return 0
    if "run" not in args:
        parser.print_help()
        return 0
    status: int = args.run(args)
    return status


def _tolerate_any_console() -> None:
    """Print "?" for a character that the console's encoding lacks, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
