"""Hard's choice, and the chances of moves, from games that Normal plays to their end."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.kit.arrays import Floats, generator_from
from games.kit.evaluation import Evaluation
from games.kit.race import race, starters
from games.pearls.computer import model_for, ranked
from games.pearls.computer.features import stage_of
from games.pearls.computer.hard.judge import Judge
from games.pearls.computer.hard.playouts import Trial, play_out
from games.pearls.computer.hard.worlds import worlds
from games.pearls.rules.moves import Move
from games.pearls.rules.view import View

BUDGET = 450_000  # of `Judge.work`
WORLD_COST = 3  # in moves
LANES = 256  # worlds in a batch
LAP = 12  # batches of playouts between two looks at the standings
HEAD_START = 2.0  # the head start in the race for each point of Normal's merit
LEAD_WORTH = 0.003  # of each point, so that a decided game is still played well

# By stage, from the last: a move this far behind in merit does not start.
HOPELESS = (12, 12, 12, 8, 5, 4, 4)
# By stage: the final lead that counts as e times likelier a win than a loss. To count a narrow
# result as part win and part loss needs far fewer playouts, and trusts them less.
SAFE_LEAD = (0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 4.0)

BATCHES = 64  # of an evaluation
WORLDS = 1024  # for each unit of its effort


def best_move(view: View, rng: Random, effort: float) -> Move:
    """Normal's best few moves race each other to the end of the game."""
    players, merits = len(view.players), ranked(view)
    if view.last_turns == 1:
        return next(iter(merits))
    stage = 0 if view.last_turns else stage_of(view.pile_size, players)
    judge, np_rng = Judge(model_for(players), players), generator_from(rng)

    def lap(moves: Sequence[Move]) -> Floats:
        count = LANES * max(1, LAP // len(moves))
        judge.work += WORLD_COST * count
        scores = play_out(judge, [Trial(view, moves, worlds(view, count, np_rng))])
        lead = scores[0] - scores[1:].max(axis=0)
        wins = 1 / np.exp((scores - scores[0]) / SAFE_LEAD[stage]).sum(axis=0)
        by_lane: Floats = (wins + LEAD_WORTH * lead).reshape(len(moves), -1, LANES).sum(axis=1)
        return by_lane

    head_starts = starters(merits, HOPELESS[stage], HEAD_START)
    return race(head_starts, lap, lambda: judge.work < effort * BUDGET)


def chances(view: View, moves: Sequence[Move], rng: Random, effort: int) -> Evaluation[Move]:
    players, np_rng = len(view.players), generator_from(rng)
    # One playout for them all: each round of array operations has a cost whatever its size.
    trials = [Trial(view, moves, worlds(view, WORLDS, np_rng)) for _ in range(effort)]
    scores = play_out(Judge(model_for(players), players), trials)
    # Scores carry the tie-break as hundredths, so equal ones may differ by a rounding error.
    on_top = scores > scores.max(axis=0) - 1e-3
    by_move = (on_top[0] / on_top.sum(axis=0)).reshape(effort, len(moves), -1).swapaxes(0, 1)
    batches = by_move.reshape(len(moves), BATCHES, -1).mean(axis=2)
    return Evaluation(dict(zip(moves, batches.tolist(), strict=True)))
