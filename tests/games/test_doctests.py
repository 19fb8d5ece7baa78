import doctest
from importlib import import_module
from pathlib import Path

import pytest

import games

ROOT = Path(games.__file__).parent.parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted(ROOT.glob("games/**/*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings_are_true(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed
