"""The command line. Only the chosen command's module is imported, so small commands start fast."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn, TextIO

from igroteka.commands import CommandError
from igroteka.config.secrets import without_secrets

COMMANDS = (
    ("run", "host games in Telegram"),
    ("owner", "print a link that makes its follower an owner of the bot"),
    ("doctor", "check the set-up, and say what to mend"),
    ("backup", "write a copy of the database, even while games run"),
    ("restore", "make a backup the database"),
    ("playground", "play in a browser, with no token"),
    ("copy", "copy a SQLite database into PostgreSQL"),
    ("export", "print the stored games as records"),
    ("replay", "check game records and show their moves"),
    ("advise", "print a computer player's move for each record"),
    ("review", "judge each move of each record"),
    ("arena", "play the computer's levels against each other"),
)

# What a shell reports for a program that the signal has stopped.
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The usual message quotes the arguments, and may end up in a service's log."""
        if (hidden := without_secrets(message)) != message:
            hidden += ". A token or a database's URL goes in the environment or a .env file"
        super().error(hidden)


def main(argv: Sequence[str] | None = None) -> int:
    _tolerate_any_console()
    # Hard does no linear algebra, yet NumPy would start a thread a core for it, in every worker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A worker process would take a user's signal.py in the working folder for Python's own.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        try:
            return _dispatch(sys.argv[1:] if argv is None else argv)
        finally:
            _flush(sys.stdout)
    except CommandError as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        return _complain(f"cannot use {error.filename or 'the output'}: {error.strerror or error}")
    finally:
        with suppress(OSError):  # a log that cannot be written must not change the exit status
            _flush(sys.stderr)


def _dispatch(argv: Sequence[str]) -> int:
    parser = Parser(
        prog="igroteka",
        description="A Telegram bot that hosts card games in group chats.",
        epilog="With no command: run if a token is set, else playground. "
        "`igroteka COMMAND --help` tells more about a command.",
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
            if hasattr(module, "configure"):
                module.configure(command)

    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version  # slow to import, and needed only here

        print(f"igroteka {version('igroteka')}")
        return 0
    if "run" not in args:
        return _run_or_play()
    status: int = args.run(args)
    return status


def _run_or_play() -> int:
    from igroteka.commands import playground, run
    from igroteka.config.settings import TOKEN, given_settings, parse_settings

    given = given_settings()
    if TOKEN in given:
        return run.run_with(parse_settings(given))
    print(f"{TOKEN} is not set, so the bot plays here. To go live, send /newbot to @BotFather,")
    print(f"write its token in a file named .env as {TOKEN}=..., and run this again.")
    return playground.run_with(given)


def _complain(text: str) -> int:
    with suppress(OSError):
        print("igroteka:", *without_secrets(text).splitlines(), file=sys.stderr)
    return 2


def _flush(stream: TextIO) -> None:
    try:
        print(end="", file=stream, flush=True)  # `print` copes with no standard output at all
    except OSError:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _tolerate_any_console() -> None:
    """Print "?" for a character that the console's encoding lacks, instead of failing."""
    if sys.stderr is None:  # closed; `print` would then put warnings among the records
        sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
