"""Hard's choice, and the chances of moves, from deals that Normal plays to their end."""

from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy as np

from games.kit.arrays import Floats, generator_from
from games.kit.evaluation import Evaluation
from games.kit.race import race, starters
from games.twelve_days.computer import ranked
from games.twelve_days.computer.hard.endings import Stakes, chances_after
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.playouts import play_out
from games.twelve_days.computer.hard.worlds import worlds
from games.twelve_days.computer.turns import present_turn
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View

BUDGET = 4_300_000  # of `Judge.work`
CHAINS = 256  # of guesses, each giving one to a batch
LAP = 12  # batches of playouts between two looks at the standings
HOPELESS = 18  # a move this far behind in merit does not start
HEAD_START = 0.25  # what a point of merit counts for, against the total of the results

BATCHES = 96  # for each unit of an evaluation's effort; each is one chain of guesses
GUESSES = 4  # from each of those chains


def best_move(view: View, rng: Random, effort: float) -> Cards:
    """Normal's best few moves race each other to the end of the deal."""
    turn = present_turn(view)
    judge, stakes = Judge(len(turn.sizes)), Stakes(view, turn.seat)
    guesses = worlds(view, judge, rng, CHAINS)

    def lap(moves: Sequence[Cards]) -> Floats:
        hands = np.hstack(list(islice(guesses, max(1, LAP // len(moves)))))
        worths = stakes.worths(play_out(judge, turn, hands, moves))
        # The guesses of one chain are not independent, so they count as one result.
        by_chain: Floats = worths.reshape(len(moves), -1, CHAINS).sum(axis=1)
        return by_chain

    head_starts = starters(ranked(view), HOPELESS, HEAD_START)
    return race(head_starts, lap, lambda: judge.work < effort * BUDGET)


def chances(view: View, moves: Sequence[Cards], rng: Random, effort: int) -> Evaluation[Cards]:
    """Of winning the whole game: typical deals follow this one."""
    judge, chains = Judge(len(view.gifts)), BATCHES * effort
    hands = np.hstack(list(islice(worlds(view, judge, rng, chains), GUESSES)))
    endings = play_out(judge, present_turn(view), hands, moves)
    shares = chances_after(view, endings, chains, generator_from(rng))
    batches = shares.reshape(len(moves), GUESSES, chains).mean(axis=1)
    return Evaluation(dict(zip(moves, batches.tolist(), strict=True)))
