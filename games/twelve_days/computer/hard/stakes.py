"""What each way of ending this deal is worth to a seat that wants to win the match."""

from collections.abc import Sequence
from math import exp, sqrt

import numpy as np

from games.kit.arrays import Floats
from games.kit.game import Seat
from games.twelve_days.computer.hard.playouts import Endings
from games.twelve_days.rules.view import View

GIFT_EDGE = 1.5  # a gift's worth, in log-odds of winning the match, with one deal to come
GIFT_PRIDE = 0.01  # so that a match already won or lost is still played properly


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
        gifts = list(self._gifts)
        for seat in caught:
            if gifts[seat]:
                gifts[seat] -= 1
                gifts[out] += 1
        gifts[out] += 1
        return match_chance(gifts, self._seat, self._deals_after) + GIFT_PRIDE * gifts[self._seat]


def match_chance(gifts: Sequence[int], seat: Seat, deals_left: int) -> float:
    """Exact when the match is over; before that, an estimate for players of equal skill.

    >>> match_chance([3, 3, 0], seat=0, deals_left=0)
    0.5
    """
    most = max(gifts)
    if not deals_left:
        return (gifts[seat] == most) / gifts.count(most)
    claims = [exp(GIFT_EDGE * (held - most) / sqrt(deals_left)) for held in gifts]
    return claims[seat] / sum(claims)
