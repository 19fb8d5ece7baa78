"""How a game moves its players on a group's ladder."""

import math
from collections.abc import Sequence
from dataclasses import replace

from storage.standings import Rating
from table.outcomes import Outcome


def rerated(before: Sequence[Rating], opponents: Sequence[Outcome]) -> list[Rating]:
    """Each person is compared with each other, which is what keeps ties in order."""
    from openskill.models import BradleyTerryFull  # 1 MB, which only a rated game needs

    model = BradleyTerryFull()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[outcome.place for outcome in opponents])
    # The mean of those comparisons, not their sum: a big table must not raise the stakes.
    share = 1 / (len(opponents) - 1)
    after = []
    for old, (new,), outcome in zip(before, rated, opponents, strict=True):
        moved = replace(
            old,
            mu=old.mu + share * (new.mu - old.mu),
            sigma=math.sqrt(old.sigma**2 + share * (new.sigma**2 - old.sigma**2)),
        )
        allowed = outcome.may_gain if new.mu > old.mu else outcome.may_lose
        after.append(replace(moved if allowed else old, games=old.games + outcome.counts))
    return after
