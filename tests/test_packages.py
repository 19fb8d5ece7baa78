"""What each package must not know or import."""

import ast
import re
from pathlib import Path

import pytest

from games.catalogue import GAMES

ROOT = Path(__file__).parent.parent
PACKAGES = ("igroteka", "bot", "dealer", "storage", "table", "games", "locales", "playground")


def code_of(file):
    """Without comments and docstrings, which may take a game as their example."""
    tree = ast.parse(file.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


@pytest.mark.parametrize("game", GAMES)
def test_only_its_own_folder_names_a_game(game):
    name = re.compile("(?<![a-z])" + game.replace("-", ".?"), re.IGNORECASE)
    naming = {
        file.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*.py")
        if game.replace("-", "_") not in file.relative_to(ROOT).with_suffix("").parts
        and name.search(file.read_text(encoding="utf-8"))
        and name.search(code_of(file))
    }
    assert not naming


def imports_in(folder):
    files = (ROOT / folder).rglob("*.py")
    sources = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return set(re.findall(r"^ *(?:from|import) ([\w.]+)", sources, re.MULTILINE))


def test_what_tests_and_benchmarks_share_is_in_one_place():
    assert not {name for name in imports_in("tests") if name.startswith("benchmarks")}
    borrowed = {name for name in imports_in("benchmarks") if name.startswith("tests")}
    assert borrowed and all(name.startswith("tests.support") for name in borrowed)
