"""Fits the weights of the Pearls computers by self-play, and writes computer/weights.py.

    make weights-pearls

Each generation plays games with the weights so far. At every turn it plays a few moves out to the
end in the same imagined worlds, and least squares then fits, for each stage of the game, how the
moves differ in final margin. It starts from a few guessed weights, never from the last fit.

Run it after changing a feature. A new feature first needs a row of zeros in weights.py.
It takes about 25 minutes on one core.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle
from operator import itemgetter
from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from games.kit.arrays import generator_from
from games.pearls.computer import Model, ranked, weights
from games.pearls.computer.features import STAGE_ENDS, Observer, stage_of
from games.pearls.computer.hard.judge import Judge
from games.pearls.computer.hard.playouts import Trial, play_out
from games.pearls.computer.hard.worlds import worlds
from games.pearls.game import Pearls

FEATURES = tuple(weights.DUEL)
STAGES = len(STAGE_ENDS) + 1
TABLES = {"DUEL": (2,), "CROWD": (3, 4, 4, 5, 4, 6)}  # the player counts that each model meets
WORLDS = 24
EXPLORATION = 0.1
KEPT = 0.6  # the share of the evidence that outlives a generation
DAMPING = 20.0  # the pull towards the previous weights, which settles features that overlap


def first_guess() -> Model:
    def guess(name: str, stage: int) -> float:
        known = {"banked": 1, "necklace": 1, "banks": -1, "jokers": 1, "colours": -1, "now": 0.4}
        known |= {"worth": -0.5, "richest": 1} if stage < 2 else {"worth": 0.7}
        return known.get(name, 0.0)

    return {name: [guess(name, stage) for stage in range(STAGES)] for name in FEATURES}


class Fitter:
    """Learns one model, by least squares over a stream of examples, of which the old ones fade."""

    def __init__(self, rng: Random) -> None:
        self.model = first_guess()
        self._rng, self._np_rng = rng, generator_from(rng)
        self._squares = np.zeros((STAGES, len(FEATURES), len(FEATURES)))
        self._products = np.zeros((STAGES, len(FEATURES)))

    def generation(self, tables: Sequence[int], games: int) -> None:
        judges = {players: Judge(self.model, players) for players in set(tables)}
        for _, players in zip(range(games), cycle(tables)):
            self._study(list(self._play(players)), judges[players])
        pull, previous = DAMPING * np.eye(len(FEATURES)), np.array(list(self.model.values())).T
        targets = self._products + DAMPING * previous
        fitted = np.linalg.solve(self._squares + pull, targets[..., None])[..., 0]
        self.model = dict(zip(FEATURES, fitted.T.tolist(), strict=True))
        self._squares *= KEPT
        self._products *= KEPT

    def _play(self, players: int) -> Iterator[Trial]:
        game, rng = Pearls(), self._rng
        state = game.start(players, 0, {})
        state, _ = game.apply(state, game.deal(state, rng))
        while state.last_turns is None:
            seen = game.view(state, state.turn, {})
            moves = list(ranked(seen, self.model))
            # The best three, and one of the rest so that no bad move stays overrated.
            tried = moves[:3] + rng.sample(moves[3:], min(1, len(moves[3:])))
            yield Trial(seen, tried, worlds(seen, WORLDS, self._np_rng))
            move = rng.choice(tried) if rng.random() < EXPLORATION else tried[0]
            state, _ = game.play(state, move)

    def _study(self, trials: Sequence[Trial], judge: Judge) -> None:
        scores = play_out(judge, trials)
        margins = iter((scores[0] - scores[1:].mean(axis=0)).reshape(-1, WORLDS).mean(axis=1))
        for seen, moves, _ in trials:
            observer, stage = Observer(seen), stage_of(seen.pile_size, len(seen.players))
            rows = np.array([itemgetter(*FEATURES)(observer.features(move)) for move in moves])
            apart = rows - rows.mean(axis=0)  # only how the moves of one turn differ counts
            self._squares[stage] += apart.T @ apart
            self._products[stage] += apart.T @ [next(margins) for _ in moves]


def source(models: dict[str, Model]) -> str:
    lines = ['"""Written by games/pearls/fit.py: weights by stage, the last first."""']
    for title, model in models.items():
        lines += ["", f"{title} = {{"]
        for name, by_stage in model.items():
            lines.append(f'    "{name}": {tuple(round(w, 2) + 0.0 for w in by_stage)},')
        lines.append("}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of the Pearls computers.")
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--games", type=int, default=600, help="studied in a generation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(weights.__file__))
    args = parser.parse_args()
    models = {}
    for title, tables in TABLES.items():
        fitter = Fitter(Random(args.seed))
        for _ in trange(args.generations, desc=title, disable=None):
            fitter.generation(tables, args.games)
        models[title] = fitter.model
    args.output.write_text(source(models), encoding="utf-8")


if __name__ == "__main__":
    main()
