"""Lets Hard think less when many games wait for it. A game need not offer this."""

from random import Random
from typing import Any, Protocol, runtime_checkable

from games.protocol import AnyGame, Level


@runtime_checkable
class AdjustsEffort(Protocol):
    def choose_with_effort(self, view: Any, level: Level, rng: Random, effort: float) -> Any:
        """As `Game.choose`, with the usual budget multiplied by `effort`."""


def hard_move(game: AnyGame, view: Any, rng: Random, effort: float) -> Any:
    if isinstance(game, AdjustsEffort):
        return game.choose_with_effort(view, Level.HARD, rng, effort)
    return game.choose(view, Level.HARD, rng)
