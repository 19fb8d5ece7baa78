"""Hard's choice: Normal's best few moves race each other to the end of the game."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.kit.arrays import Floats, generator_from
from games.kit.race import race
from games.pearls.computer.features import stage_of
from games.pearls.computer.hard.judge import Judge
from games.pearls.computer.hard.playouts import Trial, play_out
from games.pearls.computer.hard.worlds import worlds
from games.pearls.computer.heuristic import ranked
from games.pearls.computer.model import model_for
from games.pearls.rules.moves import Move
from games.pearls.rules.view import View

BUDGET = 450_000  # of `Judge.work`
DEALING = 3  # what a world costs, in moves
LANES = 256  # worlds in a batch
LAP = 12  # batches of playouts between two looks at the standings
RUNNERS = 8
HEAD_START = 2.0  # the head start in the race for each point of Normal's merit
PRIDE = 0.003  # the worth of a point of lead, so that a decided game is still played well

# By stage, from the last: a move this far behind in merit does not start.
HOPELESS = (12, 12, 12, 8, 5, 4, 4)
# By stage: the final lead that counts as e times likelier a win than a loss. To count a narrow
# result as part win and part loss needs far fewer playouts, and trusts them less.
SAFE_LEAD = (0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 4.0)


def search(view: View, rng: Random, effort: float = 1.0) -> Move:
    players = len(view.players)
    model = model_for(players)
    ranking = ranked(view, model)
    if view.last_turns == 1:
        return ranking[0][1]
    stage = 0 if view.last_turns else stage_of(view.pile_size, players)
    head_starts = {
        move: HEAD_START * merit
        for merit, move in ranking[:RUNNERS]
        if merit > ranking[0][0] - HOPELESS[stage]
    }
    judge, dice = Judge(model, players), generator_from(rng)

    def lap(moves: Sequence[Move]) -> Floats:
        count = LANES * max(1, LAP // len(moves))
        judge.work += DEALING * count
        scores = play_out(judge, [Trial(view, moves, worlds(view, count, dice))])
        lead = scores[0] - scores[1:].max(axis=0)
        results = 1 / np.exp((scores - scores[0]) / SAFE_LEAD[stage]).sum(axis=0) + PRIDE * lead
        by_lane: Floats = results.reshape(len(moves), -1, LANES).sum(axis=1)
        return by_lane

    return race(head_starts, lap, lambda: judge.work < effort * BUDGET)
