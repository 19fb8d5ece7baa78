"""The computer players."""

from random import Random

from games.pearls.moves import Move
from games.pearls.view import View
from games.protocol import Level


def choose(view: View, level: Level, rng: Random) -> Move:
    return rng.choice(view.legal)
