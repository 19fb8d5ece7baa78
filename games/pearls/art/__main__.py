"""Render the sprites of Pearls."""

from pathlib import Path

from games.kit.art import studio
from games.kit.pictures.table import TALLEST, WIDTH
from games.pearls.art import cards, nacre, rules_page, scenery
from games.pearls.pictures import layout
from games.pearls.pictures.layout import NECKLACE_SIZE, WITH_SHADOW
from games.pearls.rules.cards import COLOURS, NECKLACES

SIGN_SIZE = 64
PAGE_ART = Path(__file__).parents[1] / "page" / "art"
PAGE_CARD = (108, 180)
SEA = (620, 900)


def for_the_chat() -> None:
    small = SIGN_SIZE, SIGN_SIZE, SIGN_SIZE / 106
    for colour in COLOURS:
        with studio.sprite(layout.card(colour), *WITH_SHADOW) as pen:
            cards.card(pen, colour)
        with studio.sprite(layout.symbol(colour), *small) as pen:
            cards.symbol(pen, colour)
    with studio.sprite(layout.BACK, *WITH_SHADOW) as pen:
        cards.back(pen)
    for sprite, draw in ((layout.BAG, cards.bag), (layout.GRAB, cards.grab)):
        with studio.sprite(sprite, *small) as pen:
            draw(pen)
    for number in set(NECKLACES):
        with studio.sprite(layout.necklace(number), NECKLACE_SIZE, NECKLACE_SIZE) as pen:
            cards.necklace(pen, number)
        with studio.sprite(layout.badge(number), *small) as pen:
            cards.badge(pen, number)
    for sprite, depths in ((layout.SEA, scenery.DAY), (layout.SUNSET, scenery.SUNSET)):
        with studio.backdrop(sprite, WIDTH, TALLEST) as pen:
            scenery.water(pen, WIDTH, TALLEST, depths)
    for sprite in (layout.LAST_ROUND, layout.OVER):
        with studio.sprite(sprite, WIDTH, 104) as pen:
            scenery.ribbon(pen, over=sprite == layout.OVER)
    studio.rules_page(layout.RULES, scenery.DAY, "#04193588", rules_page.STEPS)


def for_the_page() -> None:
    for colour in COLOURS:
        with studio.webp(PAGE_ART, f"card-{colour.id}", PAGE_CARD, 1.9) as pen:
            cards.card(pen, colour)
        with studio.webp(PAGE_ART, f"sign-{colour.id}", studio.SIGN, 0.62) as pen:
            cards.symbol(pen.at(0, 0, 0.96), colour)
    with studio.webp(PAGE_ART, "card-back", PAGE_CARD, 1.5) as pen:
        cards.back(pen)
    for number in set(NECKLACES):
        with studio.webp(PAGE_ART, f"necklace-{number}", (100, 100), 1.3) as pen:
            cards.necklace(pen, number)
        with studio.webp(PAGE_ART, f"badge-{number}", studio.SIGN, 0.62) as pen:
            cards.badge(pen, number)
    for name, draw in (("bag", cards.bag), ("grab", cards.grab)):
        with studio.webp(PAGE_ART, name, studio.SIGN, 0.62) as pen:
            draw(pen)
    with studio.webp(PAGE_ART, "emblem", studio.SIGN, 1.4) as pen:
        pen.box(-52, -52, 104, 104, 26, scenery.DAY)
        nacre.open_shell(pen.at(0, 6, 0.9), nacre.pearl(), "#ffb8cf")
    for name, depths in (("sea", scenery.DAY), ("sunset", scenery.SUNSET)):
        with studio.webp(PAGE_ART, name, SEA, 1, quality=88) as pen:
            scenery.water(pen.at(-SEA[0] / 2, -SEA[1] / 2), *SEA, depths)


if __name__ == "__main__":
    for_the_chat()
    for_the_page()
