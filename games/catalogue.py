"""The games that the bot hosts: each folder here with a `game.py`, in the order of their names."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import Any

import games
from games.kit.game import AnyGame, Game


def find_games() -> Mapping[str, AnyGame]:
    folders = {file.parent.name for root in games.__path__ for file in Path(root).glob("*/game.py")}
    found = (class_in(f"games.{folder}.game", Game)() for folder in sorted(folders - {"kit"}))
    return MappingProxyType({game.id: game for game in found})


def class_in(module: str, base: type) -> Any:
    """The subclass of `base` that the module defines."""
    for value in vars(import_module(module)).values():
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module:
            return value
    raise LookupError(f"{module} must define a subclass of {base.__name__}")


GAMES = find_games()
