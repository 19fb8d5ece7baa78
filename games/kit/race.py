"""Chooses between moves by trying them in many imagined worlds.

Every move still in the race meets the same worlds, so they differ by their own worth and not by
luck. A move that falls clearly behind drops out, and the rest share its budget.
"""

from collections.abc import Callable, Sequence

import numpy as np

from games.kit.arrays import Floats
from games.kit.game import Move

MOST_RUNNERS = 8
CLEARLY = 2.8  # standard errors


def starters(merits: dict[Move, float], hopeless: float, per_point: float) -> dict[Move, float]:
    """The head starts of the best moves, given first. One `hopeless` behind does not start."""
    least, best_few = max(merits.values()) - hopeless, list(merits)[:MOST_RUNNERS]
    return {move: per_point * merits[move] for move in best_few if merits[move] > least}


def race(
    head_starts: dict[Move, float],
    lap: Callable[[Sequence[Move]], Floats],
    may_go_on: Callable[[], bool],
) -> Move:
    """The move with the best total, its head start included.

    `lap` tries the moves, and gives a row of results for each. Its columns are as many every time,
    and independent of each other; a result is about 1 more for a win than for a loss.
    """
    runners = list(head_starts)
    results: Floats | None = None
    while len(runners) > 1 and may_go_on():
        latest = lap(runners)
        if results is None:
            results = np.array([[head_starts[move]] for move in runners]) / latest.shape[1]
        results = results + latest
        leader = results.sum(axis=1).argmax()
        gaps = results[leader] - results
        # The 1 keeps a move in the race when its few results happen to show no variance.
        errors = np.sqrt(1 + gaps.shape[1] * gaps.var(axis=1))
        order = np.argsort(gaps.sum(axis=1), kind="stable")
        close = [at for at in order if gaps[at].sum() <= CLEARLY * errors[at]]
        runners, results = [runners[at] for at in close], results[close]
    return runners[0]
