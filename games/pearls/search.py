"""Hard's search: try Normal's best few moves in many imagined worlds, and keep the one that wins.

Every candidate meets the same worlds, so the luck of the deal cancels out between them, and after
each heat the worse half drops out, so most of the work goes to the close calls.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil, exp, log, log2
from random import Random

from games.pearls.features import stage_of
from games.pearls.heuristic import ranked
from games.pearls.model import model_for
from games.pearls.moves import Move
from games.pearls.playout import Playouts, Step, start_of, step_of
from games.pearls.unseen import shares, unseen, worlds
from games.pearls.view import View
from games.protocol import Seat

BUDGET = 45_000  # imagined moves for one decision
WORLDS_A_HEAT = 800  # enough, however short the playouts are

CANDIDATES = 6
HOPELESS = 7.0  # points of merit behind Normal's choice
ROUNDS = 4  # that a playout lasts, unless it reaches the endgame
TRUST_IN_NORMAL = 0.1  # steadies the choice between moves that the playouts cannot tell apart

# At each stage, the lead in points that multiplies the odds of winning by e.
SAFE_LEAD = (1.0, 1.5, 2.0, 3.0, 3.5, 4.0, 4.5)


@dataclass
class Candidate:
    move: Move
    step: Step
    merit: float
    wins: float = 0.0
    losses: float = 0.0

    def count(self, scores: Sequence[float], seat: Seat, safe_lead: float) -> None:
        """A narrow result counts as part win and part loss, which needs far fewer playouts."""
        mine = scores[seat]
        against = sum([exp((s - mine) / safe_lead) for at, s in enumerate(scores) if at != seat])
        self.wins += 1 / (1 + against)
        self.losses += against / (1 + against)

    def promise(self, safe_lead: float) -> float:
        """The odds of winning, turned back into points."""
        return safe_lead * log(self.wins / self.losses) + TRUST_IN_NORMAL * self.merit


def search(view: View, rng: Random, budget: int = BUDGET) -> Move:
    players = len(view.players)
    model = model_for(players)
    ranking = ranked(view, model)
    field = [
        Candidate(move, step_of(view, move), merit)
        for merit, move in ranking[:CANDIDATES]
        if merit > ranking[0][0] - HOPELESS
    ]
    if len(field) == 1 or view.last_turns == 1:
        return field[0].move

    start, imagined = start_of(view), worlds(view, rng)
    playouts = Playouts(model, players, view.pile_size, shares(unseen(view)))
    safe_lead = SAFE_LEAD[0 if view.last_turns else stage_of(view.pile_size, players)]
    heats = ceil(log2(len(field)))
    for heat in range(1, heats + 1):
        steps = [candidate.step for candidate in field]
        for world in islice(imagined, WORLDS_A_HEAT):
            results = playouts.run(start, world, steps, ROUNDS)
            for candidate, scores in zip(field, results, strict=True):
                candidate.count(scores, start.seat, safe_lead)
            if playouts.moves_played >= budget * heat / heats:
                break
        field.sort(key=lambda candidate: -candidate.promise(safe_lead))
        del field[ceil(len(field) / 2) :]
    return field[0].move
