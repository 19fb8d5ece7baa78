"""Fits the weights of the Pearls computers by self-play, and writes games/pearls/weights.py.

    python benchmarks/fit_pearls.py

Each generation plays games with the weights so far. At every turn it tries a few moves in the
same shuffles of the pile, and least squares then fits two things for each stage of the game: how
the moves differ in final margin (the merit of a move), and what margin the best one still brings
(the worth of a position). It starts from a few guessed weights, never from the last fit.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean

from tqdm import trange

from games.pearls import rules, weights
from games.pearls.cards import deck
from games.pearls.features import (
    CAREFUL,
    HAND,
    MOVER,
    STAGES,
    reach_of,
    shape_of,
    stage_of,
    weigh,
    within_reach,
)
from games.pearls.game import Pearls
from games.pearls.heuristic import Observer, sensible
from games.pearls.model import FEATURES, Model
from games.pearls.moves import Move
from games.pearls.packed import ONE_CARD, pack
from games.pearls.playout import ENDGAME, Playouts, start_of, step_of
from games.pearls.unseen import World, shares, unseen
from games.pearls.view import View, view

TABLES = {"DUEL": (2,), "CROWD": (3, 4, 4, 5, 4, 6)}  # the player counts that each model meets
SHUFFLES = 4
ROUNDS = 2
TO_THE_END = 100  # rounds
EXPLORATION = 0.1
MEMORY = 0.55  # the share of the evidence that outlives a generation
CAUTION = 20.0  # the pull towards the previous weights, which settles features that overlap

Vector = Sequence[float]


class Regression:
    """Least squares over a stream of examples, of which the old ones fade."""

    def __init__(self, width: int) -> None:
        self._sums = [[0.0] * (width + 1) for _ in range(width)]
        self._examples: list[Vector] = []

    def add(self, features: Vector, target: float) -> None:
        self._examples.append((*features, target))

    def close_generation(self) -> None:
        columns = list(zip(*self._examples, strict=True))
        self._examples.clear()
        for i, row in enumerate(self._sums):
            for j in range(i, len(columns)):
                row[j] = MEMORY * row[j] + weigh(columns[i], columns[j])
                if j < len(self._sums):
                    self._sums[j][i] = row[j]

    def solve(self, previous: Vector) -> list[float]:
        """Weights for as many of the first features as `previous` has."""
        width = len(previous)
        rows = [[*row[:width], row[-1]] for row in self._sums[:width]]
        for i, row in enumerate(rows):
            row[i] += CAUTION
            row[-1] += CAUTION * previous[i]
        for i, pivot in enumerate(rows):
            for row in rows:
                if row is not pivot:
                    factor = row[i] / pivot[i]
                    row[:] = [a - factor * b for a, b in zip(row, pivot, strict=True)]
        return [row[-1] / row[i] for i, row in enumerate(rows)]


def first_guess() -> Model:
    def guess(names: Sequence[str], stage: int) -> list[float]:
        known = {"banked": 1, "necklace": 1, "banks": -1, "jokers": 1, "colours": -1, "now": 0.4}
        known |= {"worth": -0.5, "richest": 1} if stage < ENDGAME else {"worth": 0.7}
        return [known.get(name, 0.0) for name in names]

    return Model(**{part: [guess(names, s) for s in STAGES] for part, names in FEATURES.items()})


def margin(scores: Vector, seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


class Student:
    """Learns one model."""

    def __init__(self, rng: Random) -> None:
        self.model = first_guess()
        self._rng = rng
        self._rounds = TO_THE_END  # until there is a fitted worth of positions to stop at
        self._moves = [Regression(len(CAREFUL)) for _ in STAGES]
        self._positions = [Regression(len(MOVER) + len(HAND)) for _ in STAGES]

    def generation(self, tables: Iterator[int], turns: int) -> None:
        game, memories = Pearls(), {}
        while turns > 0:
            players = next(tables)
            state = game.start(players, 0, {})
            state, _ = game.apply(state, game.deal(state, self._rng))
            if players not in memories:  # one memory serves all games, so it goes by the deck
                chances = shares(deck(players, full_deck=False))
                memories[players] = Playouts(self.model, players, len(state.pile), chances)
            while state.last_turns is None:
                state, _ = rules.play(state, self._study(state, memories[players]))
                turns -= 1
        self._refit()
        self._rounds = ROUNDS

    def _study(self, state: rules.State, playouts: Playouts) -> Move:
        rng, seen = self._rng, view(state, state.turn, open_scores=False)
        stage = stage_of(seen.pile_size, len(seen.players))
        observer = Observer(seen)
        options = [(move, observer.features(move)) for move in sensible(seen)]
        options.sort(key=lambda option: -weigh(self.model.careful[stage], option[1]))
        # The best three, and one of the rest so that no bad move stays overrated.
        tried = options[:3] + rng.sample(options[3:], min(1, len(options[3:])))

        margins = self._margins(state, seen, [move for move, _ in tried], playouts)
        mean = [fmean(column) for column in zip(*(option[1] for option in tried), strict=True)]
        for (_, features), result in zip(tried, margins, strict=True):
            apart = [a - b for a, b in zip(features, mean, strict=True)]
            self._moves[stage].add(apart, result - fmean(margins))
        if stage > ENDGAME:
            so_far = margin(start_of(seen).banked, state.turn)
            self._positions[stage].add(_position(state, seen, playouts), margins[0] - so_far)
        return rng.choice(tried)[0] if rng.random() < EXPLORATION else tried[0][0]

    def _margins(
        self, state: rules.State, seen: View, moves: Sequence[Move], playouts: Playouts
    ) -> list[float]:
        world = World([pack(p.hand) for p in state.players], [ONE_CARD[c] for c in state.pile])
        steps = [step_of(seen, move) for move in moves]
        start, runs = start_of(seen), []
        for _ in range(SHUFFLES):
            shuffled = world._replace(pile=self._rng.sample(world.pile, len(world.pile)))
            runs.append(playouts.run(start, shuffled, steps, self._rounds))
        return [fmean([margin(run[at], state.turn) for run in runs]) for at in range(len(moves))]

    def _refit(self) -> None:
        for regression in (*self._moves, *self._positions):
            regression.close_generation()
        old = self.model
        both = [self._positions[s].solve([*old.mover[s], *old.waiter[s]]) for s in STAGES]
        self.model = Model(
            careful=[self._moves[s].solve(old.careful[s]) for s in STAGES],
            quick=[self._moves[s].solve(old.quick[s]) for s in STAGES],
            mover=[fitted[: len(MOVER)] for fitted in both],
            waiter=[fitted[len(MOVER) :] for fitted in both],
        )


def _position(state: rules.State, seen: View, playouts: Playouts) -> Vector:
    """The mover's features, then the mean of the others', which count against the margin."""
    chances, best = shares(unseen(seen)), within_reach(state.necklaces)
    shapes = [shape_of(player.hand, chances) for player in state.players]
    hands = [(*shape, *reach_of(span, best)) for shape, span in shapes]
    mine = hands.pop(state.turn)
    hand, sizes = pack(state.players[state.turn].hand), frozenset(state.necklaces)
    _, outlook = playouts.choose(hand, pack(state.row), len(state.pile), sizes)
    return (*mine, *outlook, *(-fmean(column) for column in zip(*hands, strict=True)))


def source(models: dict[str, Model]) -> str:
    lines = [
        '"""Written by benchmarks/fit_pearls.py: each feature\'s weight at each stage, last first.',
        "",
        "Playouts never stop in the endgame, so `mover` and `waiter` are not fitted there.",
        '"""',
    ]
    for title, model in models.items():
        lines += ["", f"{title} = {{"]
        for part, names in FEATURES.items():
            lines.append(f'    "{part}": {{')
            for name, by_stage in zip(names, zip(*getattr(model, part), strict=True), strict=True):
                lines.append(f'        "{name}": {tuple(round(w, 2) + 0.0 for w in by_stage)},')
            lines.append("    },")
        lines.append("}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of the Pearls computers.")
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--turns", type=int, default=20_000, help="turns studied in a generation")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(weights.__file__))
    args = parser.parse_args()
    models = {}
    for title, tables in TABLES.items():
        student = Student(Random(args.seed))
        for _ in trange(args.generations, desc=title, disable=None):
            student.generation(cycle(tables), args.turns)
        models[title] = student.model
    args.output.write_text(source(models), encoding="utf-8")


if __name__ == "__main__":
    main()
