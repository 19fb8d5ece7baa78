"""Render the sprites of Pearls."""

from bot.pictures.pearls import pictures
from bot.pictures.pearls.pictures import CARD_HEIGHT, CARD_WIDTH, NECKLACE_SIZE, SIZE, Stage
from games.pearls.cards import COLOURS, NECKLACES
from tools.art.common import steps, studio
from tools.art.pearls import cards, nacre, rules_page, scenery

WITH_SHADOW = (CARD_WIDTH + 12, CARD_HEIGHT + 14)


def main() -> None:
    jewels = {colour: cards.jewel_of(colour) for colour in COLOURS}
    bead = nacre.pearl("#fff3e6")
    for colour, jewel in jewels.items():
        with studio.sprite(pictures.card(colour), *WITH_SHADOW) as pen:
            cards.card(pen, colour, jewel)
    with studio.sprite(pictures.BACK, *WITH_SHADOW) as pen:
        cards.back(pen)
    for number in set(NECKLACES):
        with studio.sprite(pictures.necklace(number), NECKLACE_SIZE, NECKLACE_SIZE) as pen:
            cards.necklace(pen, number, bead)
    for stage in (Stage.PLAYING, Stage.LAST_ROUND):
        with studio.backdrop(pictures.sea(stage), *SIZE) as pen:
            scenery.table(pen, stage)
    for stage in (Stage.LAST_ROUND, Stage.OVER):
        with studio.sprite(pictures.sign(stage), SIZE[0], 104) as pen:
            scenery.ribbon(pen, stage)
    with studio.page(pictures.RULES, *steps.SIZE) as pen:
        rules_page.RulesPage(jewels, bead).draw(pen)


if __name__ == "__main__":
    main()
