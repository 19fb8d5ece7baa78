"""Draws pictures and compares them, for the tests of every game's."""

from io import BytesIO

from PIL import Image

from games.displays import SCREENS
from games.kit.pictures.seats import Nameplate
from tests.support.evening import locales
from tests.support.menus import positions

PLATES = [Nameplate(seat, f"Игрок {seat}") for seat in range(8)]


def picture(game, view, lifted=None, plates=PLATES):
    return SCREENS[game.id].picture(view, plates, locales()["ru"], lifted)


def drawn(picture, size):
    content = picture.draw()
    image = Image.open(BytesIO(content))
    image.load()
    assert (image.format, image.size) == ("JPEG", size or (720, image.height))
    assert len(content) <= 120_000
    # The first step of the brightness table is 4 at quality 86, 12 at 62 and 14 at 57.
    assert image.quantization[0][0] <= (4 if len(content) < 85_000 else 12)
    return content


def assert_all_differ(pictures, size=None):
    assert len({repr(picture) for picture in pictures}) == len(pictures)
    assert len({drawn(picture, size) for picture in pictures}) == len(pictures)


def views(game, players):
    before_the_deal = game.start(players, 0, {})
    return [game.view(state, None, {}) for state in (before_the_deal, *positions(game, players, 1))]
