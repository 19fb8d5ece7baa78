"""Reads `.env`, however an editor has saved it."""

import io
import os
import re
from collections.abc import Callable
from pathlib import Path

from dotenv.parser import parse_stream
from jsonyx import detect_encoding

from igroteka.commands import CommandError

# Notepad adds the ending, and Explorer hides it. The later file outranks the earlier.
NAMES = (".env.txt", ".env")
# How Windows shells set a variable, and the quotes that cmd's `echo` leaves around a line.
SHELL_LINE = re.compile(r"""^\s*(?:set\s+|\$env:)?(?:"(\w+=.*)"|'(\w+=.*)'|(.*?))\s*$""", re.I)


def read_env_file(folder: Path, warn: Callable[[str], None]) -> dict[str, str]:
    """Values are taken as written: a `$` in a password is not a variable. None is empty."""
    values: dict[str, str] = {}
    for name in NAMES:
        path = folder / name
        try:
            if path.exists() and not path.is_dir():  # a folder so named is a virtual environment
                values |= _parse(path.read_bytes(), name, warn)
        except OSError as error:
            if not os.access(folder, os.X_OK):  # as after `sudo -u` in somebody else's home
                raise CommandError(
                    "this user may not look for .env in the working folder: start in another"
                ) from None
            raise CommandError(
                f"cannot read {name} ({error.strerror}): let this user read it, or start elsewhere"
            ) from None
    return values


def _parse(content: bytes, name: str, warn: Callable[[str], None]) -> dict[str, str]:
    # An old code page seldom spoils more than comments. PowerShell's >> adds UTF-16 to any file.
    text = re.sub("[\0\ufeff]", "", content.decode(detect_encoding(content), "replace"))
    values = {}
    # Line by line, so that a stray quote cannot swallow the settings below it.
    for number, written in enumerate(text.splitlines(), 1):
        line = SHELL_LINE.sub(r"\1\2\3", written)
        # Doubled, a backslash in a quoted Windows path is not read as an escape.
        quoted = line.partition("=")[2].lstrip().startswith(("'", '"'))
        for found in parse_stream(io.StringIO(line.replace("\\", "\\\\") if quoted else line)):
            if found.key and found.value:
                values[found.key] = found.value
            elif found.error or (found.key and found.value is None):
                warn(f"line {number} of {name} is skipped: write it as NAME=value")
    return values
