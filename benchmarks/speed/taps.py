"""How many taps a move takes."""

import statistics

from benchmarks.speed.club import PLAYERS
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.game import Level, defaults
from locales.loader import Locales
from tests.support.menus import positions, taps_by_move


async def taps_a_move(report, tables=50, seconds=None):
    """the moves that Normal chooses, over seeded games; those that the bot makes do not count"""
    words = Locales()["en"]
    for game_id, game in GAMES.items():
        taps = [n for seed in range(tables) for n in _one_game(game, seed, words)]
        report.figure(f"{game_id}: taps a move, of {len(taps)}", statistics.fmean(taps), most=1.5)
        report.figure(f"{game_id}: most taps", max(taps), most=3)


def _one_game(game, seed, words):
    customs, taps = defaults(game.customs), []

    def choose(state, rng):
        if (forced := game.automatic_move(state, customs)) is not None:
            return forced
        view = game.view(state, game.to_move(state), customs)
        move = game.choose(view, Level.NORMAL, rng)
        taps.append(taps_by_move(SCREENS[game.id], view, words)[move])
        return move

    list(positions(game, PLAYERS, seed, defaults(game.options), choose))
    return taps
