"""The game that docs/architecture.md gives as its example."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import games
from games.catalogue import find_games

PAGE = Path(__file__).parents[3] / "docs" / "architecture.md"


def files():
    """Each block of code in the section, by the path that the sentence before it ends with."""
    section = PAGE.read_text(encoding="utf-8").split("## Adding a game")[1].split("\n## ")[0]
    return dict(re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", section, re.DOTALL))


@contextmanager
def copied_to(root):
    """Gives the games that are found once the example lies beside the others."""
    for name, text in files().items():
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text, encoding="utf-8")
    try:
        with mock.patch.object(games, "__path__", [*games.__path__, str(root / "games")]):
            yield find_games()
    finally:
        for module in ("games.tens", "games.tens.game"):
            sys.modules.pop(module, None)
