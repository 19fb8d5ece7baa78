"""A move's chance of winning the game: Normal plays the deal out, and typical deals follow."""

from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy as np

from games.kit.arrays import generator_from
from games.kit.evaluation import Evaluation
from games.twelve_days.computer.hard.futures import Futures
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.packed import MOVES
from games.twelve_days.computer.hard.playouts import Playouts
from games.twelve_days.computer.hard.worlds import worlds
from games.twelve_days.computer.turns import present_turn
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View

CHAINS = 96  # chains of guesses for each unit of effort; each chain is one batch
GUESSES = 4  # from each chain


def evaluate(view: View, moves: Sequence[Cards], rng: Random, effort: int) -> Evaluation[Cards]:
    judge, chains = Judge(len(view.gifts)), CHAINS * effort
    hands = np.hstack(list(islice(worlds(view, judge, rng, chains), GUESSES)))
    firsts = np.repeat([MOVES.index(move) for move in moves], hands.shape[1])
    endings = Playouts(judge, present_turn(view), np.tile(hands, len(moves))).run(firsts)
    chances = Futures(view, chains, generator_from(rng)).chances(endings)
    batches = chances.reshape(len(moves), GUESSES, chains).mean(axis=1)
    return Evaluation(dict(zip(moves, batches.tolist(), strict=True)))
