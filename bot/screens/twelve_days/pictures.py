"""The pictures of 12 Days of Christmas.

The table shows each seat by its mark, so a caption puts `SEAT_MARKS[seat]`
(from `bot.screens.result_picture`) beside each name.
"""

from bot.screens.drawing.plain import Plain
from bot.screens.screen import Picture
from games.twelve_days.view import View

RULES_PICTURE: Picture = Plain((12,))


def table_picture(view: View) -> Picture:
    return Plain((view.supply, *view.gifts, *(card for play in view.trick for card in play.cards)))
