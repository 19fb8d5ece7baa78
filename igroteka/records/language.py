"""The language in which a command tells a game."""

import argparse
import os
from typing import TYPE_CHECKING

from igroteka.commands import CommandError

if TYPE_CHECKING:
    from locales.loader import Words


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language", metavar="CODE", help="of the account, such as ru (default: the system's)"
    )


def words_in(language: str | None) -> "Words":
    from locales.loader import Locales  # slow to load, and JSON needs no words

    locales = Locales()
    if language and not language.lower().startswith(locales.nearest(language)):
        raise CommandError(f"--language must be {' or '.join(locales.languages)}, not {language!r}")
    return locales[language or _system_language()]


def _system_language() -> str | None:
    return next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
