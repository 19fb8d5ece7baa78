"""Render the sprites of 12 Days."""

from pathlib import Path
from random import Random

from games.kit.art import signs, studio
from games.kit.pictures.pen import Pen
from games.kit.pictures.table import TALLEST, WIDTH
from games.twelve_days.art import cards, rules_page, trimmings
from games.twelve_days.pictures import layout
from games.twelve_days.pictures.layout import LARGE, SHADOW, SMALL
from games.twelve_days.rules.plays import NUMBERS

SIGNS = (
    (layout.GIFT, trimmings.gift, 64),
    (layout.BELL, trimmings.bell, 52),
    (layout.STAR, trimmings.star, 56),
    (layout.TICK, signs.tick, 56),
    (layout.FINISH, signs.finish_flag, 76),
)
PAGE_ART = Path(__file__).parents[1] / "page" / "art"
PAGE_CARD = (100, 140)
SKY = (720, 104)


def for_the_chat() -> None:
    for size in (SMALL, LARGE):
        frame = size.width + SHADOW, size.height + SHADOW, size.width / 100
        for number in NUMBERS:
            with studio.sprite(layout.card(number, size), *frame) as pen:
                cards.card(pen, number, size is SMALL)
    for sign, draw, side in SIGNS:
        with studio.sprite(sign, side, side, side / 102) as pen:
            draw(pen)
    for wrapping in range(layout.WRAPPINGS):
        with studio.sprite(layout.gift(wrapping), 58, 58, 0.56) as pen:
            trimmings.gift(pen, wrapping)
    with studio.backdrop(layout.NIGHT, WIDTH, TALLEST) as pen:
        trimmings.night(pen)
    studio.rules_page(layout.RULES, trimmings.SKY, "#14523f", rules_page.STEPS)


def for_the_page() -> None:
    for number in NUMBERS:
        with studio.webp(PAGE_ART, f"card-{number}", PAGE_CARD, 2.1) as pen:
            cards.card(pen, number)
    with studio.webp(PAGE_ART, "card-back", PAGE_CARD, 1.5) as pen:
        cards.back(pen.inked(None))
    for wrapping in range(len(trimmings.PAPERS)):
        with studio.webp(PAGE_ART, f"gift-{wrapping}", studio.SIGN, 1) as pen:
            trimmings.gift(pen, wrapping)
    for name, draw, scale in (
        ("bell", trimmings.bell, 0.62),
        ("star", trimmings.star, 0.62),
        ("tick", signs.tick, 0.62),
        ("fir", trimmings.fir, 1.3),
    ):
        with studio.webp(PAGE_ART, name, studio.SIGN, scale) as pen:
            draw(pen)
    with studio.webp(PAGE_ART, "emblem", studio.SIGN, 1.4) as pen:
        pen.box(-52, -52, 104, 104, 26, trimmings.SKY)
        trimmings.fir(pen.at(0, 1, 0.84))
    with studio.webp(PAGE_ART, "sky", SKY, 1.4) as pen:
        sky(pen.at(-SKY[0] / 2, -SKY[1] / 2), *SKY)


def sky(pen: Pen, width: int, height: int) -> None:
    pen.box(0, 0, width, height, 0, trimmings.SKY[::-1])
    rng = Random(12)
    for _ in range(70):
        pen.dot(rng.uniform(0, width), rng.uniform(0, height), rng.uniform(0.8, 2.2), "#ffffff88")
    snow = f"M0 -20 Q110 -30 230 -22 Q480 -38 {width} -24 L{width} 2 0 2 Z"
    pen.at(0, height).shape(snow, ("#ffffff", "#b9cdf2"))


if __name__ == "__main__":
    for_the_chat()
    for_the_page()
