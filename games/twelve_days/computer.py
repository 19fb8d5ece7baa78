"""The computer players."""

from random import Random

from games.protocol import Level
from games.twelve_days.plays import Cards
from games.twelve_days.view import View


def choose(view: View, level: Level, rng: Random) -> Cards:
    return rng.choice(view.legal)
