"""The likely moves race each other over many guesses at the hidden hands.

Every move still in the race is played out in the same guesses, so they differ by their own worth
and not by luck. A move that falls clearly behind drops out, and the rest share its budget.
"""

from itertools import islice
from random import Random

import numpy as np

from games.arrays import Flags, Floats
from games.twelve_days import weights
from games.twelve_days.hard.judge import Judge
from games.twelve_days.hard.packed import MOVES
from games.twelve_days.hard.playouts import Playouts
from games.twelve_days.hard.stakes import Stakes
from games.twelve_days.hard.worlds import worlds
from games.twelve_days.network import merit
from games.twelve_days.plays import Cards
from games.twelve_days.turns import present_turn
from games.twelve_days.view import View

BUDGET = 2_500_000  # simulated moves, made or only judged
CHAINS = 256  # of guesses; see `worlds`
RUNNERS = 8
HOPELESS = 18  # a move this far behind in merit does not start
HEAD_START = 0.25  # what a point of merit counts for, against the total of the results
LAP = 12  # batches of playouts between two looks at the standings
CLEARLY = 2.8  # standard errors


def search(view: View, rng: Random) -> Cards:
    turn = present_turn(view)
    merits = {move: merit(view.hand or (), move, turn) / weights.SCALE for move in view.legal}
    ranking = sorted(merits, key=lambda move: -merits[move])
    field = [move for move in ranking[:RUNNERS] if merits[ranking[0]] - merits[move] < HOPELESS]
    runners = np.array([MOVES.index(move) for move in field])
    # Results add up by chain, since the guesses of one chain are not independent.
    results = np.array([[HEAD_START * merits[move] / CHAINS] * CHAINS for move in field])

    judge, stakes = Judge(len(turn.sizes)), Stakes(view, turn.seat)
    guesses = worlds(view, judge, rng, CHAINS)
    while len(runners) > 1 and judge.work < BUDGET:
        hands = np.hstack(list(islice(guesses, max(1, LAP // len(runners)))))
        playouts = Playouts(judge, turn, np.tile(hands, len(runners)))
        lap = stakes.worths(playouts.run(runners.repeat(hands.shape[1])))
        results += lap.reshape(len(runners), -1, CHAINS).sum(axis=1)
        close = _still_close(results)
        runners, results = runners[close], results[close]
    return MOVES[int(runners[results.sum(axis=1).argmax()])]


def _still_close(results: Floats) -> Flags:
    gaps = results[results.sum(axis=1).argmax()] - results
    # The 1 allows for a difference that has not shown itself yet.
    errors = np.sqrt(1 + CHAINS * gaps.var(axis=1))
    close: Flags = gaps.sum(axis=1) <= CLEARLY * errors
    return close
