"""A move's chance of winning: its share of the imagined games that Normal plays on from it."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.kit.arrays import Floats, generator_from
from games.kit.evaluation import Evaluation
from games.pearls.computer.hard.judge import Judge
from games.pearls.computer.hard.playouts import Trial, play_out
from games.pearls.computer.hard.worlds import Worlds, worlds
from games.pearls.computer.model import model_for
from games.pearls.rules.moves import Move
from games.pearls.rules.view import View

BATCHES = 64
WORLDS = 1024  # for each unit of effort


def evaluate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> Evaluation[Move]:
    players, dice = len(view.players), generator_from(rng)
    judge = Judge(model_for(players), players)
    laps = [wins(judge, view, moves, worlds(view, WORLDS, dice)) for _ in range(effort)]
    batches = np.hstack(laps).reshape(len(moves), BATCHES, -1).mean(axis=2)
    return Evaluation(dict(zip(moves, batches.tolist(), strict=True)))


def wins(judge: Judge, view: View, moves: Sequence[Move], guesses: Worlds) -> Floats:
    """The mover's share of the win, by move and world."""
    scores = play_out(judge, [Trial(view, moves, guesses)])
    # Scores carry the tie-break as hundredths, which sums of floats may miss by a hair.
    on_top = scores > scores.max(axis=0) - 1e-3
    shares: Floats = on_top[0] / on_top.sum(axis=0)
    return shares.reshape(len(moves), -1)
