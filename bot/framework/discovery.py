"""Finds what the modules of a package declare, so that no list of them has to be kept."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

Declared = TypeVar("Declared")


def declared_in(package: str) -> Iterator[object]:
    """Each top-level object of the package's modules, once."""
    seen = set()
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        for found in vars(import_module(module.name)).values():
            if id(found) not in seen:
                seen.add(id(found))
                yield found


@cache
def of_the_features(kind: type[Declared]) -> tuple[Declared, ...]:
    return tuple(found for found in declared_in("bot.features") if isinstance(found, kind))
