"""How far each level is above the one below it, and how much room is left above Hard.

python -m benchmarks.headroom
python -m benchmarks.headroom --only tenfold --scale 5

One seat plays against Normal players, or against Easy ones if it is Normal. Wins alone take
thousands of games to show a few points, so the gain is also estimated move by move: wherever the
baseline would have moved otherwise, both moves are evaluated on fresh cards, and the gaps in their
chances are added up over the game. That estimate shares Hard's way of guessing, which may flatter
Hard.
"""

import argparse
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import repeat
from random import Random
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from tqdm import trange

from games.catalogue import GAMES
from games.kit.arena import Z_95, wilson_interval
from games.kit.evaluation import Estimate
from games.kit.game import AnyGame, Level, defaults, hard_move, move_entry, winners
from games.pearls.computer.hard import search as pearls_search
from games.pearls.computer.hard.worlds import worlds as pearls_worlds
from games.twelve_days.computer.hard import search as twelve_days_search
from games.twelve_days.computer.hard.packed import pack

EFFORT = 2


class Trial(NamedTuple):
    player: str  # normal, hard, tenfold or peeking
    game: str
    seats: int
    baseline: Level | None
    games: int


TRIALS = (
    Trial("normal", "pearls", 2, None, 600),
    Trial("normal", "pearls", 6, None, 600),
    Trial("normal", "twelve-days", 3, None, 600),
    Trial("normal", "twelve-days", 8, None, 600),
    Trial("hard", "pearls", 2, None, 50),
    Trial("hard", "pearls", 6, Level.NORMAL, 120),
    Trial("hard", "twelve-days", 3, Level.NORMAL, 36),
    Trial("hard", "twelve-days", 8, Level.NORMAL, 40),
    Trial("tenfold", "pearls", 4, Level.HARD, 12),
    Trial("tenfold", "twelve-days", 4, Level.HARD, 8),
    Trial("peeking", "pearls", 4, Level.HARD, 24),
    Trial("peeking", "twelve-days", 4, None, 100),
)


@contextmanager
def peeking(game: AnyGame, state: Any) -> Iterator[None]:
    """Every guess has the true hands. The pile of Pearls stays hidden."""
    if game.id == "pearls":

        def with_true_hands(view: Any, count: int, dice: np.random.Generator) -> Any:
            pairs = zip(view.players, state.players, strict=True)
            players = tuple(replace(seen, shown=true.hand) for seen, true in pairs)
            return pearls_worlds(replace(view, players=players), count, dice)

        with patch.object(pearls_search, "worlds", with_true_hands):
            yield
        return
    # Nothing is left to chance within the deal, so one short lap tells all.
    hands = np.array([[pack(hand)] * 64 for hand in state.hands])
    with patch.multiple(
        twelve_days_search, worlds=lambda *_: repeat(hands), CHAINS=64, LAP=1, BUDGET=1
    ):
        yield


def play(trial: Trial, number: int, seed: int) -> tuple[float, list[float]]:
    """Seat 0's share of the win, and its gain over the baseline at each choice."""
    game, gains = GAMES[trial.game], []
    shuffler, rng = Random(f"deals {seed} {number}"), Random(f"moves {seed} {number}")
    state = game.start(trial.seats, number % trial.seats, defaults(game.options))
    while not game.is_over(state):
        if (seat := game.to_move(state)) is None:
            state, _ = game.apply(state, game.deal(state, shuffler))
            continue
        view = game.view(state, seat, defaults(game.customs))
        if trial.player == "normal":
            move = game.choose(view, Level.EASY if seat else Level.NORMAL, rng)
        elif seat or len(view.legal) == 1:
            move = game.choose(view, Level.NORMAL, rng)
        else:
            usual = game.choose(view, trial.baseline, rng) if trial.baseline else None
            with peeking(game, state) if trial.player == "peeking" else nullcontext():
                move = hard_move(game, view, rng, 10 if trial.player == "tenfold" else 1)
                gains.append(0.0 if usual in (None, move) else gain(game, view, move, usual, rng))
        state, _ = game.apply(state, move_entry(game, state, move))
    won = winners(game, state)
    return (0 in won) / len(won), gains


def gain(game: AnyGame, view: Any, move: Any, usual: Any, rng: Random) -> float:
    return game.evaluate(view, [move, usual], rng, EFFORT).gap(move, usual).value


def report(trial: Trial, games: int, seed: int) -> str:
    began = time.process_time()
    results = [play(trial, number, seed) for number in trange(games, leave=False, disable=None)]
    share = sum(win for win, _ in results) / games
    low, high = wilson_interval(share, games)
    line = (
        f"{trial.player}, {trial.game}, {trial.seats} seats: won {share:.1%} of {games} games "
        f"({low:.1%} to {high:.1%}) in {time.process_time() - began:.0f} s"
    )
    if trial.baseline is None:
        return line
    gains = [each for _, in_game in results for each in in_game]
    mean, points = Estimate.mean_of(gains), 100 * len(gains) / games
    return (
        f"{line}; {mean.value * points:+.1f} ± {Z_95 * mean.error * points:.1f} points a game "
        f"over {trial.baseline}, from {len(gains)} moves"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=sorted({trial.player for trial in TRIALS}))
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for trial in TRIALS:
        if args.only in (None, trial.player):
            print(report(trial, max(1, round(trial.games * args.scale)), args.seed), flush=True)


if __name__ == "__main__":
    main()
