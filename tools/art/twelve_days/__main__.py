"""Render the sprites of 12 Days."""

from bot.pictures.twelve_days import layout
from bot.pictures.twelve_days.layout import SHADOW, CardSize, Sign
from games.twelve_days.plays import NUMBERS
from tools.art.common import signs, steps, studio
from tools.art.twelve_days import cards, rules_page, trimmings

SIGNS = (
    (Sign.GIFT, trimmings.gift, 64),
    (Sign.BELL, trimmings.bell, 52),
    (Sign.STAR, trimmings.star, 56),
    (Sign.TICK, signs.tick, 56),
    (Sign.FINISH, signs.finish_flag, 76),
)


def main() -> None:
    for size in CardSize:
        frame = size.width + SHADOW, size.height + SHADOW, size.width / 100
        for number in NUMBERS:
            with studio.sprite(layout.card(number, size), *frame) as pen:
                cards.card(pen, number, size is CardSize.SMALL)
    for sign, draw, side in SIGNS:
        with studio.sprite(sign.sprite, side, side, side / 102) as pen:
            draw(pen)
    for wrapping in range(layout.WRAPPINGS):
        with studio.sprite(layout.gift(wrapping), 58, 58, 0.56) as pen:
            trimmings.gift(pen, wrapping)
    with studio.backdrop(layout.NIGHT, layout.WIDTH, layout.TALLEST) as pen:
        trimmings.night(pen)
    with studio.page(layout.RULES, *steps.SIZE) as pen:
        rules_page.draw(pen)


if __name__ == "__main__":
    main()
