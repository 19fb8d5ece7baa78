"""The pictures of Pearls."""

from bot.screens.drawing.plain import Plain
from bot.screens.screen import Picture
from games.pearls.view import View

RULES_PICTURE: Picture = Plain((1,))


def table_picture(view: View) -> Picture:
    return Plain((*view.row, view.pile_size, *view.necklaces))
