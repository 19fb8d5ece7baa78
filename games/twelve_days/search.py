"""Hard: the likely moves race each other over many guesses at the hidden hands.

Every move still in the race is played out in the same guess, so they differ by their own worth
and not by luck. A move that falls clearly behind drops out, and the rest share its budget.
"""

from dataclasses import dataclass, field
from math import dist, hypot
from random import Random

from games.twelve_days.judgement import Judge, Option
from games.twelve_days.packed import pack, unpack
from games.twelve_days.plays import Cards
from games.twelve_days.stakes import Stakes
from games.twelve_days.turns import present_turn
from games.twelve_days.view import View
from games.twelve_days.worlds import worlds

BUDGET = 120_000  # simulated moves, made or only judged
RUNNERS = 8
HOPELESS = 18  # a move this far behind in merit does not start
HEAD_START = 0.25  # what a point of merit counts for, against the total of the results
LAP = 16  # guesses between two looks at the standings
CLEARLY = 2.6  # standard errors


@dataclass
class Runner:
    option: Option
    merit: float
    results: list[float] = field(default_factory=list)

    def total(self) -> float:
        return HEAD_START * self.merit + sum(self.results)

    def is_clearly_behind(self, leader: "Runner") -> bool:
        # The 1 allows for a difference that has not shown itself yet.
        error = hypot(1, dist(self.results, leader.results))
        return leader.total() - self.total() > CLEARLY * error


def search(view: View, rng: Random, budget: int = BUDGET) -> Cards:
    judge, turn, hand = Judge(view.gifts), present_turn(view), pack(view.hand or ())
    merits = judge.merits(hand, turn)
    most = max(merits.values())
    runners = [Runner(option, merits[option[0]]) for option in judge.options(hand, turn.lead)]
    runners.sort(key=Runner.total, reverse=True)
    runners = [runner for runner in runners[:RUNNERS] if most - runner.merit < HOPELESS]

    stakes, guesses = Stakes(view, turn.seat), worlds(view, judge, rng)
    while len(runners) > 1 and judge.work < budget:
        world = next(guesses)
        for runner in runners:
            runner.results.append(stakes.worth(*judge.play_out(world, turn, runner.option)))
        if len(runners[0].results) % LAP == 0:
            leader = max(runners, key=Runner.total)
            runners = [runner for runner in runners if not runner.is_clearly_behind(leader)]
    return unpack(max(runners, key=Runner.total).option[0])
