"""One module for each command: its docstring is its help, and it has `run`.

A command that takes arguments declares them in `configure`.
"""

from argparse import ArgumentTypeError
from collections.abc import Callable
from math import inf


class CommandError(Exception):
    """The command cannot do its job. The text says why, and the exit status is 2."""


def whole_number(least: int, most: float = inf) -> Callable[[str], int]:
    """The type of an argument."""

    def read(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        end = "up" if most == inf else f"to {most}"
        raise ArgumentTypeError(f"must be a whole number from {least} {end}, not {text!r}")

    return read
