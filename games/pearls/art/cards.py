"""The cards and necklaces, drawn round the origin at their size on the table."""

from games.kit.art.signs import GOLD, WHITE, sparkle
from games.kit.pictures import digits, paths
from games.kit.pictures.pen import Pen, mixed
from games.pearls.art import nacre
from games.pearls.pictures.layout import CARD_HEIGHT, CARD_WIDTH
from games.pearls.rules.cards import VALUES, Colour

RAINBOW = ("#ff4d4d", "#ffa51f", "#ffe23d", "#3fc95f", "#3a9bff", "#9b5cf0")
TINTS = {
    Colour.JOKER: "#c9c3e6",
    Colour.YELLOW: "#ffc61a",
    Colour.RED: "#f0333f",
    Colour.GREEN: "#35ad3c",
    Colour.BLUE: "#2563eb",
    Colour.TURQUOISE: "#1fd6d0",
    Colour.PURPLE: "#9b3fe0",
}


def symbol(pen: Pen, colour: Colour) -> None:
    """The shape that tells a colour without its colour, 100 across."""
    tint = TINTS[colour]
    dark = mixed(tint, "#10102a", 0.45)
    paint, edged = (mixed(tint, WHITE, 0.15), tint), pen.inked(dark, 3.5)
    heart = "M0 42 C-70 -6 -36 -62 0 -22 C36 -62 70 -6 0 42"
    match colour:
        case Colour.JOKER:
            for n, band in enumerate(RAINBOW):
                arc = [z * (48 - 6.4 * n) for z in paths.around(40)]
                pen.at(0, 24).line(
                    [z.real + 1.15j * z.imag for z in arc[30:] + arc[:11]], band, 7.5
                )
        case Colour.YELLOW:
            edged.at(0, 4).shape(paths.star(5, 50, 24), paint)
        case Colour.RED:
            edged.shape(heart, paint)
        case Colour.GREEN:
            pen.line("M0 0 Q2 32 14 47", dark, 7)
            for turn in (45, 135, 225, 315):
                edged.at(0, -3, turn=turn).at(0, -26, 0.56).shape(heart, tint)
        case Colour.BLUE:
            edged.shape(
                "M0 -48 C14 -22 33 -6 33 15 C33 56 -33 56 -33 15 C-33 -6 -14 -22 0 -48", paint
            )
            pen.line("M-19 14 Q-18 29 -6 32", "#ffffffcc", 6)
        case Colour.TURQUOISE:
            edged.shape("M-26 -34 L26 -34 47 -9 0 43 -47 -9 Z", paint)
            pen.line(
                "M-45 -9 L45 -9 M-24 -32 L-17 -9 0 39 17 -9 24 -32 M-17 -9 L0 -32 17 -9", WHITE, 3
            )
        case Colour.PURPLE:
            edged.shape("M-35 36 L-43 -22 -19 0 0 -34 19 0 43 -22 35 36 Z", paint)
            for x, y in ((-42, -24), (0, -36), (42, -24)):
                edged.dot(x, y, 6, tint)
            pen.line("M-27 24 L27 24", "#ffffffcc", 5)


def card(pen: Pen, colour: Colour) -> None:
    tint = TINTS[colour]
    _blank(pen)
    if colour is Colour.JOKER:
        for n, band in enumerate(RAINBOW):
            pen.box(-49, -28 + 17 * n, 98, 28, 8 if n in (0, 5) else 0, band)
    else:
        pen.box(-49, -28, 98, 113, 8, (mixed(tint, WHITE, 0.08), mixed(tint, "#10102a", 0.22)))
    jewel = nacre.pearl(None if colour is Colour.JOKER else mixed(tint, WHITE, 0.12))
    nacre.open_shell(pen.at(0, 37, 0.98), jewel, tint)
    sparkle(pen.at(17, 13, 0.17))
    # The sign is on the left, which is what shows of a card under another.
    symbol(pen.at(-22, -57, 0.52), colour)
    digits.write(pen, VALUES[colour], 29, -57, 38, "#1c2340")


def back(pen: Pen) -> None:
    _blank(pen)
    pen.box(-49, -85, 98, 170, 8, ("#24598f", "#122c56"))
    pen.line(paths.box(-43, -79, 86, 158, 5), "#e9c877", 1.5)
    nacre.scallop(pen.at(0, 14, 0.74), "#ffeab0", "#a9781f")
    pen.inked("#a9781f", 0.7).shape("M0 6 L13 20 -13 20 Z", "#e9c877")
    for x, y, radius in ((-22, -52, 4), (-10, -63, 2.5), (20, -56, 5), (25, 36, 3), (-24, 40, 4)):
        pen.line(paths.oval(x, y, radius, radius), "#9fd4ffaa", 1.2)


def necklace(pen: Pen, number: int) -> None:
    """As many pearls as the cards that win it."""
    pen.soft(1.5).dot(0, 2, 41, "#00000066")
    pen.dot(0, 0, 39, ("#7c2358", "#47123b"))
    pen.line(paths.oval(0, 0, 38, 38), "#c58f2a", 1.5)
    for z in paths.around(3 * number):
        pen.dot(38 * z.real, 38 * z.imag, 3, GOLD)
    for z in paths.around(number):
        pen.soft(1).dot(39 * z.real, 39 * z.imag + 1, 9, "#00000077")
        pen.image_at(nacre.pearl(), 39 * z.real, 39 * z.imag, 18)
    digits.write(pen, number, 0, 0, 38, ("#ffffff", "#ffe9a8"))


def badge(pen: Pen, number: int) -> None:
    """A necklace small enough for a seat, whose number can still be read. It is 100 across."""
    pen.dot(0, 0, 45, ("#7c2358", "#47123b"))
    for z in paths.around(14):
        pen.inked("#47123b", 1.2).dot(41.5 * z.real, 41.5 * z.imag, 7, "#fff3e6")
    digits.write(pen, number, 0, 0, 54, WHITE)


def bag(pen: Pen) -> None:
    """The score pile, as the emoji on a button that banks."""
    edged, cloth = pen.inked("#5a3208", 3), ("#f3c469", "#d08f2e")
    edged.shape("M-12 -22 L-25 -44 Q-12 -38 0 -46 Q12 -38 25 -44 L12 -22 Z", cloth)
    edged.shape("M-13 -22 C-52 2 -56 46 -20 46 L20 46 C56 46 52 2 13 -22 Z", cloth)
    edged.line("M-14 -22 L14 -22", "#b3122a", 7)
    edged.dot(0, 17, 15, (WHITE, "#e6d5ee"))


def grab(pen: Pen) -> None:
    """An open hand, for cards taken. It is 100 across."""
    outline = "M-21 -2 L-25 -30 M-5 -6 L-6 -40 M11 -6 L13 -37 M25 2 L31 -23 M-20 26 L-38 8"
    for colour, edge in (("#8a4f2a", 6), ("#ffd2ab", 0)):
        pen.line(outline, colour, 14 + edge)
        pen.box(-28 - edge / 2, -8 - edge / 2, 60 + edge, 54 + edge, 22, colour)


def _blank(pen: Pen) -> None:
    corner = -CARD_WIDTH / 2, -CARD_HEIGHT / 2
    pen.soft(2).at(-1, 2).box(*corner, CARD_WIDTH, CARD_HEIGHT, 12, "#00122899")
    pen.box(*corner, CARD_WIDTH, CARD_HEIGHT, 12, "#fffdf8")
