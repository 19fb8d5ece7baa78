"""Games played at random, for tests that hold for every game."""

import itertools
from importlib import import_module

from games.catalogue import GAMES
from games.kit.arena import Match, play
from games.kit.record import positions


def every_choice(options):
    names = [option.name for option in options]
    values = itertools.product(*(option.values for option in options))
    return [dict(zip(names, chosen, strict=True)) for chosen in values]


SETUPS = [
    (game, players, options)
    for game in GAMES.values()
    for players in game.players
    for options in every_choice(game.options)
]


def setup_name(setup):
    game, players, options = setup
    return "-".join(map(str, (game.id, players, *options.values())))


def random_record(game, players, options=None, seed=1):
    return play(Match(game, ["random"] * players, seed, options or {}), 0, lambda: 0).record


def states_of(record):
    """The state after no entries, after one, and so on."""
    return [record.start(), *(state for state, _ in positions(record))]


def kit(game):
    """What the suite must know of a game's cards. It lives in the game's own test folder."""
    return import_module(f"tests.games.{game.id.replace('-', '_')}.kit")
