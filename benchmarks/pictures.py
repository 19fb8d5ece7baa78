"""How long the pictures take to draw, and how big they are.

    python -m benchmarks.pictures

Draws positions from seeded games of random moves, at each game's smallest and largest table. Time
is the thread's CPU time, so that a busy machine does not count. Exits with 1 if a table's picture
is over its budget.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from bot.pictures.drawing.canvas import MAX_BYTES
from bot.pictures.pearls import pictures as pearls
from bot.pictures.picture import Picture
from bot.pictures.result_picture import ResultPicture
from bot.pictures.twelve_days import pictures as twelve_days
from games.protocol import AnyGame, move_entry
from games.registry import GAMES

MAX_MS = 25
POSITIONS_A_GAME = 40
TABLES: Sequence[tuple[str, Callable[[Any], Picture]]] = (
    ("pearls", pearls.table_picture),
    ("twelve-days", twelve_days.table_picture),
)


def positions(game: AnyGame, players: int, rng: Random) -> Iterator[Any]:
    options = {option.name: rng.choice(option.values) for option in game.options}
    state = game.start(players, 0, options)
    while not game.is_over(state):
        if game.to_move(state) is None:
            entry = game.deal(state, rng)
        else:
            entry = move_entry(game, state, rng.choice(game.legal(state)))
        state, _ = game.apply(state, entry)
        yield state


def report(name: str, pictures: Sequence[Picture]) -> bool:
    """Print a line, and say whether every picture is within a table's budget."""
    pictures[0].draw()  # Pillow loads its codecs on first use
    times, sizes = [], []
    for picture in pictures:
        start = time.thread_time()
        sizes.append(len(picture.draw()))
        times.append(1000 * (time.thread_time() - start))
    print(
        f"{name:<32}{len(pictures):>9}{statistics.median(times):>11.1f}"
        f"{max(times):>8.1f}{max(sizes) / 1000:>8.1f}"
    )
    return max(times) <= MAX_MS and max(sizes) <= MAX_BYTES


def main() -> int:
    parser = argparse.ArgumentParser(description="Time and size of the pictures.")
    parser.add_argument("--games", type=int, default=5, help="games at each table (default 5)")
    seeds = range(max(1, parser.parse_args().games))
    print(f"{'':<32}{'pictures':>9}{'median ms':>11}{'max ms':>8}{'max KB':>8}")
    within_budget = True
    for game_id, table_picture in TABLES:
        game = GAMES[game_id]
        for players in (game.players[0], game.players[-1]):
            tables, results = [], []
            for rng in map(Random, seeds):
                states = list(positions(game, players, rng))
                sample = rng.sample(states, min(len(states), POSITIONS_A_GAME))
                tables += [table_picture(game.view(state, None, {})) for state in sample]
                scores = tuple(tuple(game.scores(state)) for state in states)
                results.append(ResultPicture(scores, tuple(game.places(states[-1]))))
            within_budget &= report(f"{game_id}, {players} players: table", tables)
            report(f"{game_id}, {players} players: result", results)
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
