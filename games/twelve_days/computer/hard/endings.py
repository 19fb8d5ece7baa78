"""What an ending of this deal is worth to a seat that wants to win the match.

Hard races its moves by a quick estimate, `Stakes`. A review needs true chances, so `chances_after`
draws the deals to come.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt

import numpy as np

from games.kit.arrays import Floats, Ints
from games.kit.game import Seat
from games.twelve_days.computer.hard.judge import Judge
from games.twelve_days.computer.hard.playouts import Endings, fresh_deals, play_out
from games.twelve_days.rules import gifts_after
from games.twelve_days.rules.view import View

GIFT_ODDS = 1.5  # a gift's worth, in log-odds of winning the match, with one deal to come
GIFT_WORTH = 0.01  # in itself, so that a match already won or lost is still played properly
TYPICAL_DEALS = 2048
FUTURES = 16  # for each batch


class Stakes:
    """Scaled so that going out is worth about 1 more than not, whatever the score."""

    def __init__(self, view: View, seat: Seat) -> None:
        self._seat, self._gifts, self._deals_after = seat, view.gifts, view.supply - 1
        seats = range(len(view.gifts))
        self._worths = np.full(len(seats) << len(seats), np.nan)  # worked out when first met
        ends = [self._prospects(out, [caught]) for out in seats for caught in seats]
        self._scale = 1.7 / (max(ends) - min(ends))  # from losing a gift to going out

    def worth(self, out: Seat, caught: Sequence[Seat]) -> float:
        """Of `out` going out, while those `caught` hold the most cards."""
        return self._scale * self._prospects(out, caught)

    def worths(self, endings: Endings) -> Floats:
        seats = range(len(self._gifts))
        cells = endings.out << len(seats) | endings.caught
        for cell in np.unique(cells[np.isnan(self._worths.take(cells))]).tolist():
            caught = [seat for seat in seats if cell >> seat & 1]
            self._worths[cell] = self.worth(cell >> len(seats), caught)
        return self._worths.take(cells)

    def _prospects(self, out: Seat, caught: Sequence[Seat]) -> float:
        gifts = gifts_after(self._gifts, out, caught)
        return match_chance(gifts, self._seat, self._deals_after) + GIFT_WORTH * gifts[self._seat]


def match_chance(gifts: Sequence[int], seat: Seat, deals_left: int) -> float:
    """Exact when the match is over; before that, an estimate for players of equal skill.

    >>> match_chance([3, 3, 0], seat=0, deals_left=0)
    0.5
    """
    most = max(gifts)
    if not deals_left:
        return (gifts[seat] == most) / gifts.count(most)
    claims = [exp(GIFT_ODDS * (held - most) / sqrt(deals_left)) for held in gifts]
    return claims[seat] / sum(claims)


@cache
def _typical_endings(players: int) -> Endings:
    """How fresh deals end among Normal players, when seat 0 leads."""
    turn, worlds = fresh_deals(players, TYPICAL_DEALS, np.random.default_rng(players))
    return play_out(Judge(players), turn, worlds)


def chances_after(
    view: View, endings: Endings, batches: int, np_rng: np.random.Generator
) -> Floats:
    """The viewer's chance after each ending of this deal. The batches take turns in them.

    Each batch draws endings for the deals to come, and every move meets the same ones.
    """
    players, typical = len(view.gifts), _typical_endings(len(view.gifts))
    holders = sum(1 << seat for seat, gifts in enumerate(view.gifts) if gifts)
    kinds, kind = np.unique(endings.out << players | endings.caught & holders, return_inverse=True)
    leader, everyone = (kinds >> players)[:, None], np.arange(players)[:, None]
    gifts = _paid(np.array(view.gifts, np.int8)[:, None, None], leader, kinds[:, None])
    for drawn in np_rng.integers(TYPICAL_DEALS, size=(view.supply - 1, batches * FUTURES)):
        out, caught = typical.out.take(drawn), typical.caught.take(drawn)
        # A typical deal counts its seats from the leader, who went out in the deal before.
        caught_by_leader = (caught << everyone | caught >> players - everyone).astype(np.int16)
        caught = np.take_along_axis(caught_by_leader, leader, axis=0)
        leader = (leader + out) % players
        gifts = _paid(gifts, leader, caught)
    on_top = gifts == gifts.max(axis=0)
    shares: Floats = on_top[view.seat] / on_top.sum(axis=0)
    if view.supply == 1:
        return shares.take(kind)
    by_batch: Floats = shares.reshape(len(kinds), batches, FUTURES).mean(axis=2)
    return by_batch[kind, np.arange(len(kind)) % batches]


def _paid(gifts: Ints, out: Ints, caught: Ints) -> Ints:
    """The gifts after a deal, by seat. `caught` has a bit for each seat."""
    seats = np.arange(len(gifts), dtype=np.int8)[:, None, None]
    given = (caught >> seats & 1).astype(np.int8) * (gifts > 0)
    after: Ints = gifts - given + (seats == out) * (1 + given.sum(axis=0, dtype=np.int8))
    return after
