"""Points by place, for tournaments and seasons: 12 for first, 0 for last, 6 on average."""

from collections.abc import Sequence
from fractions import Fraction

FOR_A_WIN = 12


def scale(players: int) -> list[int]:
    """
    >>> scale(4), scale(6)
    ([12, 8, 4, 0], [12, 10, 7, 5, 2, 0])
    """
    return [round(Fraction(FOR_A_WIN * behind, players - 1)) for behind in reversed(range(players))]


def for_places(places: Sequence[int]) -> list[Fraction]:
    """Only their order matters. Equal places share the points of the rows that they take up.

    >>> [str(points) for points in for_places([1, 4, 2, 2])]
    ['12', '0', '6', '6']
    """
    rows = list(zip(sorted(places), scale(len(places)), strict=True))
    return [
        Fraction(sum(points for row, points in rows if row == place), places.count(place))
        for place in places
    ]
