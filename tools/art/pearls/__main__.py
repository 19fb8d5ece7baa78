"""Render the sprites of Pearls."""

from bot.pictures.pearls import layout
from bot.pictures.pearls.layout import NECKLACE_SIZE, TALLEST, WIDTH, WITH_SHADOW, Stage
from games.pearls.cards import COLOURS, NECKLACES
from tools.art.common import steps, studio
from tools.art.pearls import cards, nacre, rules_page, scenery

SIGN_SIZE = 64


def main() -> None:
    jewels = {colour: cards.jewel_of(colour) for colour in COLOURS}
    bead = nacre.pearl("#fff3e6")
    small = SIGN_SIZE, SIGN_SIZE, SIGN_SIZE / 106
    for colour, jewel in jewels.items():
        with studio.sprite(layout.card(colour), *WITH_SHADOW) as pen:
            cards.card(pen, colour, jewel)
        with studio.sprite(layout.symbol(colour), *small) as pen:
            cards.symbol(pen, colour)
    with studio.sprite(layout.BACK, *WITH_SHADOW) as pen:
        cards.back(pen)
    for sprite, draw in ((layout.BAG, cards.bag), (layout.GRAB, cards.grab)):
        with studio.sprite(sprite, *small) as pen:
            draw(pen)
    for number in set(NECKLACES):
        with studio.sprite(layout.necklace(number), NECKLACE_SIZE, NECKLACE_SIZE) as pen:
            cards.necklace(pen, number, bead)
        with studio.sprite(layout.badge(number), *small) as pen:
            cards.badge(pen, number)
    for stage, depths in ((Stage.PLAYING, scenery.DAY), (Stage.LAST_ROUND, scenery.SUNSET)):
        with studio.backdrop(layout.sea(stage), WIDTH, TALLEST) as pen:
            scenery.water(pen, WIDTH, TALLEST, depths)
    for stage in (Stage.LAST_ROUND, Stage.OVER):
        with studio.sprite(layout.ribbon(stage), WIDTH, 104) as pen:
            scenery.ribbon(pen, stage is Stage.OVER)
    with studio.page(layout.RULES, *steps.SIZE) as pen:
        rules_page.RulesPage(jewels, bead).draw(pen)


if __name__ == "__main__":
    main()
