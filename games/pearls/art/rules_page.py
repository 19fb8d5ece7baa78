"""How the game goes, without a word: take, bank, win a necklace, count."""

from collections.abc import Sequence

from games.kit.art import signs
from games.kit.pictures import digits, paths
from games.kit.pictures.pen import Pen
from games.pearls.art import cards
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, Colour

JOKER, YELLOW, RED, GREEN, BLUE, TURQUOISE, PURPLE = COLOURS
WHITE, GAIN, LOSS = "#ffffff", "#7dffa1", "#ff9a91"
CARD_SCALE = 0.56


def _take(pen: Pen) -> None:
    pen.line(paths.box(133, 22, 174, 120, 12), "#ffd23f", 5)
    _cards(pen, [YELLOW], 98, 82)
    _cards(pen, [BLUE] * 3, 169, 82, 51)
    _cards(pen, [RED] * 2, 343, 82, 51)
    signs.arrow(pen.at(470, 82, 0.55))
    _hand(pen.at(575, 70), [BLUE] * 3)
    pen.line("M644 132 L630 139 644 146 M630 154 L644 154", WHITE, 4)
    digits.write(pen, HAND_LIMIT, 674, 143, 27, WHITE)


def _bank(pen: Pen) -> None:
    _cards(pen, [GREEN, GREEN, JOKER], 118, 68, 64)
    signs.arrow(pen.at(335, 68, 0.55))
    cards.bag(pen.at(440, 68))
    digits.write(pen, "+4", 555, 68, 52, GAIN)
    signs.tick(pen.at(660, 68, 0.58))
    _cards(pen, [GREEN, GREEN, BLUE], 118, 190, 64)
    signs.arrow(pen.at(335, 190, 0.55))
    cards.bag(pen.at(440, 190))
    signs.cross(pen.at(488, 214, 0.7))


def _necklace(pen: Pen) -> None:
    _cards(pen, [RED] * 4 + [JOKER], 118, 60, 56)
    for n in range(5):
        digits.write(pen, n + 1, 118 + 56 * n, 130, 22, "#ffd23f")
    signs.arrow(pen.at(425, 70, 0.55))
    cards.necklace(pen.at(532, 74, 1.15), 5)
    digits.write(pen, "+5", 650, 74, 52, GAIN)


def _count(pen: Pen) -> None:
    cards.back(pen.at(118, 62, 0.48))
    pen.box(92, 66, 52, 40, 16, WHITE)
    digits.write(pen, 0, 118, 86, 28, "#d81f2e")
    pen.line("M192 30 L172 96", WHITE, 5)
    for z in paths.around(16):
        pen.dot(256 + 38 * z.real, 62 + 38 * z.imag, 4, "#f3e6d8")
    digits.write(pen, 0, 256, 62, 34, LOSS)
    signs.arrow(pen.at(350, 62, 0.55))
    signs.hourglass(pen.at(440, 62, 0.8))
    digits.write(pen, 1, 492, 62, 52, WHITE)
    signs.arrow(pen.at(560, 62, 0.55))
    signs.finish_flag(pen.at(648, 62, 0.8))

    cards.bag(pen.at(100, 190))
    digits.write(pen, "+", 182, 190, 56, GAIN)
    cards.necklace(pen.at(262, 190), 5)
    digits.write(pen, "-", 344, 188, 66, LOSS)
    _hand(pen.at(450, 174, 0.85), [YELLOW, PURPLE])
    digits.write(pen, "=", 552, 190, 52, WHITE)
    signs.cup(pen.at(640, 190, 0.95))


def _cards(pen: Pen, row: Sequence[Colour], x: int, y: int, step: int = 0) -> None:
    for n, colour in enumerate(row):
        cards.card(pen.at(x + n * step, y, CARD_SCALE), colour)


def _hand(pen: Pen, held: Sequence[Colour]) -> None:
    skin = pen.inked("#8a4f2a", 1.5)
    skin.shape("M-40 30 L36 30 C36 62 22 68 18 88 L-22 88 C-26 70 -40 62 -40 30", "#f0b98d")
    for n, colour in enumerate(held):
        offset = n - (len(held) - 1) / 2
        fanned = pen.at(26 * offset, 3 * abs(offset), CARD_SCALE, 13 * offset)
        cards.card(fanned, colour)
    skin.line("M-10 68 Q-8 50 6 38", "#ffd2ab", 19)
    pen.shape("M-22 64 L14 62 16 86 -20 86 Z", "#f0b98d")
    skin.box(-26, 80, 48, 14, 3, "#ff7a59")


STEPS = ((_take, 176), (_bank, 260), (_necklace, 150), (_count, 264))
