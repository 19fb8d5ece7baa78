"""Render the Mini App's pictures: the chat's own art, at a phone's resolution, as WebP."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PIL import Image

from bot.miniapp.files import FOLDER
from bot.pictures.drawing.pen import Pen
from bot.pictures.drawing.seats import SEAT_MARKS
from games.pearls.cards import COLOURS, NECKLACES
from games.twelve_days.plays import NUMBERS
from tools.art.common import signs
from tools.art.common.marks import draw_mark
from tools.art.pearls import cards as pearls
from tools.art.pearls import nacre, scenery
from tools.art.twelve_days import cards as days
from tools.art.twelve_days import trimmings

OVERSIZE = 2
SIGN = (104, 104)
PEARLS_CARD = (108, 180)
DAYS_CARD = (100, 140)
SEA = (620, 900)
SKY = (720, 104)


@contextmanager
def picture(name: str, size: tuple[int, int], scale: float, quality: int = 78) -> Iterator[Pen]:
    """A pen at the middle. `size` is in the art's units, and `scale` is pixels to a unit."""
    width, height = (round(side * scale) for side in size)
    image = Image.new("RGBA", (width * OVERSIZE, height * OVERSIZE))
    yield Pen(image, unit=OVERSIZE).at(width / 2, height / 2, scale)
    path = FOLDER / "art" / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.resize((width, height), Image.Resampling.LANCZOS).save(path, quality=quality, method=5)


def shared() -> None:
    for seat in range(len(SEAT_MARKS)):
        with picture(f"seat-{seat}", SIGN, 0.85) as pen:
            draw_mark(pen, seat)
    for name, draw, scale in (
        ("robot", signs.robot, 0.6),
        ("cards", signs.two_cards, 1.5),
        ("cup", signs.cup, 1.4),
        ("finish", signs.finish_flag, 0.7),
        ("hourglass", signs.hourglass, 1),
    ):
        with picture(name, SIGN, scale) as pen:
            draw(pen)


def for_pearls() -> None:
    bead = nacre.pearl("#fff3e6")
    for colour in COLOURS:
        with picture(f"pearls/card-{colour.id}", PEARLS_CARD, 1.9) as pen:
            pearls.card(pen, colour, pearls.jewel_of(colour))
        with picture(f"pearls/sign-{colour.id}", SIGN, 0.62) as pen:
            pearls.symbol(pen.at(0, 0, 0.96), colour)
    with picture("pearls/card-back", PEARLS_CARD, 1.5) as pen:
        pearls.back(pen)
    for number in set(NECKLACES):
        with picture(f"pearls/necklace-{number}", (100, 100), 1.3) as pen:
            pearls.necklace(pen, number, bead)
        with picture(f"pearls/badge-{number}", SIGN, 0.62) as pen:
            pearls.badge(pen, number)
    for name, draw in (("bag", pearls.bag), ("grab", pearls.grab)):
        with picture(f"pearls/{name}", SIGN, 0.62) as pen:
            draw(pen)
    with picture("pearls/emblem", SIGN, 1.4) as pen:
        pen.box(-52, -52, 104, 104, 26, scenery.DAY)
        nacre.open_shell(pen.at(0, 6, 0.9), bead, "#ffb8cf")
    for name, depths in (("sea", scenery.DAY), ("sunset", scenery.SUNSET)):
        with picture(f"pearls/{name}", SEA, 1, quality=88) as pen:
            scenery.water(pen.at(-SEA[0] / 2, -SEA[1] / 2), *SEA, depths)


def for_twelve_days() -> None:
    for number in NUMBERS:
        with picture(f"twelve-days/card-{number}", DAYS_CARD, 2.1) as pen:
            days.card(pen, number)
    with picture("twelve-days/card-back", DAYS_CARD, 1.5) as pen:
        days.back(pen.inked(None))
    for wrapping in range(len(trimmings.PAPERS)):
        with picture(f"twelve-days/gift-{wrapping}", SIGN, 1) as pen:
            trimmings.gift(pen, wrapping)
    for name, draw, scale in (
        ("bell", trimmings.bell, 0.62),
        ("star", trimmings.star, 0.62),
        ("tick", signs.tick, 0.62),
        ("fir", trimmings.fir, 1.3),
    ):
        with picture(f"twelve-days/{name}", SIGN, scale) as pen:
            draw(pen)
    with picture("twelve-days/emblem", SIGN, 1.4) as pen:
        pen.box(-52, -52, 104, 104, 26, trimmings.SKY)
        trimmings.fir(pen.at(0, 1, 0.84))
    with picture("twelve-days/sky", SKY, 1.4) as pen:
        sky(pen.at(-SKY[0] / 2, -SKY[1] / 2), *SKY)


def sky(pen: Pen, width: int, height: int) -> None:
    pen.box(0, 0, width, height, 0, trimmings.SKY[::-1])
    rng = Random(12)
    for _ in range(70):
        pen.dot(rng.uniform(0, width), rng.uniform(0, height), rng.uniform(0.8, 2.2), "#ffffff88")
    snow = f"M0 -20 Q110 -30 230 -22 Q480 -38 {width} -24 L{width} 2 0 2 Z"
    pen.at(0, height).shape(snow, ("#ffffff", "#b9cdf2"))


if __name__ == "__main__":
    shared()
    for_pearls()
    for_twelve_days()
