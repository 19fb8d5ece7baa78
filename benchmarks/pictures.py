"""How long the pictures take to draw, and how big they are.

    python -m benchmarks.pictures

Draws positions from seeded games among normal computers, at each game's smallest and largest table.
Time is the thread's CPU time, so that a busy machine does not count. Exits with 1 if a hand's or a
table's picture is over its budget.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.game import AnyGame, Level, move_entry
from games.kit.pictures.picture import Picture
from games.kit.pictures.result_picture import ResultPicture
from games.kit.pictures.seats import Nameplate
from locales.loader import Locales

MEDIAN_MS, MEDIAN_KB, MOST_KB = 10, 110, 120
POSITIONS_A_GAME = 40
NAMES = ("Аня", "Александра", "Grandpa Joe", "Вова", "Барсук", "Kate", "Профессор", "Баронесса")


def positions(game: AnyGame, players: int, rng: Random) -> Iterator[Any]:
    state = game.start(players, 0, {})
    while not game.is_over(state):
        if (seat := game.to_move(state)) is None:
            entry = game.deal(state, rng)
        else:
            move = game.choose(game.view(state, seat, {}), Level.NORMAL, rng)
            entry = move_entry(game, state, move)
        state, _ = game.apply(state, entry)
        yield state


def report(name: str, pictures: Sequence[Picture]) -> bool:
    """Print a line, and say whether the pictures are within a move's budget."""
    times, sizes = [], []
    for picture in pictures:
        start = time.thread_time()
        sizes.append(len(picture.draw()) / 1000)
        times.append(1000 * (time.thread_time() - start))
    ms, kb = statistics.median(times), statistics.median(sizes)
    print(f"{name:<32}{len(pictures):>9}{ms:>11.1f}{max(times):>8.1f}{kb:>11.1f}{max(sizes):>8.1f}")
    return ms <= MEDIAN_MS and kb <= MEDIAN_KB and max(sizes) <= MOST_KB


def draw_games(game: AnyGame, players: int, games: int) -> bool:
    screens, words = SCREENS[game.id], Locales()["ru"]
    plates = [Nameplate(seat, name) for seat, name in enumerate(NAMES)]
    hands, tables, replays, results = [], [], [], []
    for rng in map(Random, range(games)):
        states = list(positions(game, players, rng))
        for state in rng.sample(states, min(len(states), POSITIONS_A_GAME)):
            public, *seats = (game.view(state, seat, {}) for seat in (None, *range(players)))
            hands.append(screens.picture(seats[game.to_move(state) or 0], plates, words))
            tables.append(screens.picture(public, plates, words))
            replays.append(screens.replay_picture(public, seats, plates, words))
        scores = tuple(tuple(game.scores(state)) for state in states)
        results.append(ResultPicture(scores, tuple(game.places(states[-1])), NAMES[:players]))
    name = f"{game.id}, {players} players"
    within_budget = report(f"{name}: hand", hands) & report(f"{name}: table", tables)
    report(f"{name}: replay", replays)
    report(f"{name}: result", results)
    return within_budget


def main() -> int:
    parser = argparse.ArgumentParser(description="Time and size of the pictures.")
    parser.add_argument("--games", type=int, default=5, help="games at each table (default 5)")
    games = max(1, parser.parse_args().games)
    print(f"{'':<32}{'pictures':>9}{'median ms':>11}{'max ms':>8}{'median KB':>11}{'max KB':>8}")
    tables = [(game, game.players[size]) for game in GAMES.values() for size in (0, -1)]
    within_budget = [draw_games(game, players, games) for game, players in tables]
    return 0 if all(within_budget) else 1


if __name__ == "__main__":
    sys.exit(main())
