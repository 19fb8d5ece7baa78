"""The plays of 12 Days as text."""

from games.twelve_days.rules.plays import Cards

MOST_SPELLED = 5


def spelled(play: Cards, most: int = MOST_SPELLED) -> str:
    """Card by card, unless that is long. With a hyphen, "12-12" would read as a football score.

    >>> spelled((12, 12)), spelled((3, 4, 5, 6, 7, 8)), spelled((9,) * 6)
    ('12, 12', '3…8', '9 ×6')
    """
    if len(play) <= most:
        return ", ".join(map(str, play))
    return f"{play[0]} ×{len(play)}" if play[0] == play[-1] else f"{play[0]}…{play[-1]}"
