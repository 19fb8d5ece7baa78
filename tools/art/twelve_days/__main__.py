"""Render the sprites of 12 Days."""

from bot.pictures.twelve_days import layout
from bot.pictures.twelve_days.layout import CardSize, Sign
from games.twelve_days.plays import NUMBERS, hand_size
from tools.art.common import signs, steps, studio
from tools.art.twelve_days import cards, rules_page, trimmings

SIGNS = (
    (Sign.GIFT, trimmings.gift, 32),
    (Sign.HAND, trimmings.hand, 32),
    (Sign.PASS, trimmings.passing, 70),
    (Sign.BELL, trimmings.bell, 52),
    (Sign.CROWN, trimmings.crown, 56),
    (Sign.TICK, signs.tick, 56),
    (Sign.FINISH, signs.finish_flag, 76),
)
SHADOW = 10


def main() -> None:
    for size in CardSize:
        frame = size.width + SHADOW, size.height + SHADOW, size.width / 100
        for number in NUMBERS:
            with studio.sprite(layout.card(number, size), *frame) as pen:
                cards.card(pen, number)
        with studio.sprite(layout.asking(size), *frame) as pen:
            cards.asking(pen)
    for sign, draw, side in SIGNS:
        with studio.sprite(sign.sprite, side, side, side / 102) as pen:
            draw(pen)
    for count in range(1, hand_size(players=3) + 1):
        with studio.sprite(layout.face_down(count), 214, 104) as pen:
            trimmings.face_down(pen, count)
    for wrapping in range(layout.WRAPPINGS):
        with studio.sprite(layout.gift(wrapping), 58, 58, 0.56) as pen:
            trimmings.gift(pen, wrapping)
    with studio.backdrop(layout.NIGHT, *layout.SIZE) as pen:
        trimmings.night(pen)
    with studio.page(layout.RULES, *steps.SIZE) as pen:
        rules_page.draw(pen)


if __name__ == "__main__":
    main()
