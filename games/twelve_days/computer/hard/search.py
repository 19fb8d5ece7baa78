"""Hard's choice: Normal's best few moves race each other to the end of the deal."""

from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy as np

from games.kit.arrays import Floats
from games.kit.race import race
from games.twelve_days.computer import weights
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.packed import MOVES
from games.twelve_days.computer.hard.playouts import Playouts
from games.twelve_days.computer.hard.stakes import Stakes
from games.twelve_days.computer.hard.worlds import worlds
from games.twelve_days.computer.network import merit
from games.twelve_days.computer.turns import present_turn
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View

BUDGET = 4_300_000  # of `Judge.work`
CHAINS = 256  # of guesses, each giving one to a batch
LAP = 12  # batches of playouts between two looks at the standings
RUNNERS = 8
HOPELESS = 18  # a move this far behind in merit does not start
HEAD_START = 0.25  # what a point of merit counts for, against the total of the results


def search(view: View, rng: Random, effort: float = 1.0) -> Cards:
    turn = present_turn(view)
    merits = {move: merit(view.hand or (), move, turn) / weights.SCALE for move in view.legal}
    ranking = sorted(merits, key=lambda move: -merits[move])
    head_starts = {
        move: HEAD_START * merits[move]
        for move in ranking[:RUNNERS]
        if merits[move] > merits[ranking[0]] - HOPELESS
    }
    judge, stakes = Judge(len(turn.sizes)), Stakes(view, turn.seat)
    guesses = worlds(view, judge, rng, CHAINS)

    def lap(moves: Sequence[Cards]) -> Floats:
        hands = np.hstack(list(islice(guesses, max(1, LAP // len(moves)))))
        firsts = np.repeat([MOVES.index(move) for move in moves], hands.shape[1])
        endings = Playouts(judge, turn, np.tile(hands, len(moves))).run(firsts)
        # The guesses of one chain are not independent, so they count as one result.
        by_chain: Floats = stakes.worths(endings).reshape(len(moves), -1, CHAINS).sum(axis=1)
        return by_chain

    return race(head_starts, lap, lambda: judge.work < effort * BUDGET)
