"""Signs that need no language, each about 100 across and drawn round the origin."""

from games.kit.pictures import paths
from games.kit.pictures.pen import Pen

GOLD = ("#ffe680", "#f5a916")
WHITE = "#ffffff"


def tick(pen: Pen) -> None:
    pen.inked(WHITE, 6).dot(0, 0, 44, ("#43d16b", "#1b9e48"))
    pen.line("M-22 2 L-7 18 23 -17", WHITE, 14)


def cross(pen: Pen) -> None:
    pen.inked(WHITE, 6).dot(0, 0, 44, ("#ff6257", "#d81f2e"))
    pen.line("M-17 -17 L17 17 M17 -17 L-17 17", WHITE, 14)


def arrow(pen: Pen) -> None:
    pen.line("M-40 0 L38 0 M10 -28 L40 0 10 28", WHITE, 17)


def cup(pen: Pen) -> None:
    pen = pen.inked("#6b3f00", 3)
    for mirror in (False, True):
        pen.at(0, 0, mirror=mirror).line("M24 -32 L41 -32 Q42 -6 16 -2", "#ffc933", 6)
    pen.box(-6, 6, 12, 26, 2, "#f0a514")
    pen.box(-23, 30, 46, 13, 4, GOLD)
    pen.shape("M-29 -43 L29 -43 C30 -4 16 13 0 13 C-16 13 -30 -4 -29 -43", GOLD)
    pen.inked(None).at(0, -18).shape(paths.star(5, 15, 7), "#fffbe6")


def hourglass(pen: Pen) -> None:
    flat, pen = pen, pen.inked("#4a2408", 2.5)
    pen.shape(
        "M-26 -38 L26 -38 C26 -12 5 -10 5 0 C5 10 26 12 26 38 L-26 38 C-26 12 -5 10 -5 0"
        " C-5 -10 -26 -12 -26 -38",
        "#eaf8ff",
    )
    flat.shape(
        "M-15 -17 L15 -17 1.5 -3 1.5 18 Q18 22 22 38 L-22 38 Q-18 22 -1.5 18 L-1.5 -3 Z", "#f59e0b"
    )
    for y in (-47, 37):
        pen.box(-33, y, 66, 10, 4, "#b9722d")


def finish_flag(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-8)
    edged = pen.inked("#1b1f33", 2.5)
    edged.box(-32, -38, 72, 54, 0, WHITE)
    for row in range(3):
        for column in range(row % 2, 4, 2):
            pen.box(-32 + 18 * column, -38 + 18 * row, 18, 18, 0, "#1b1f33")
    edged.line("M-36 -42 L-36 42", "#e8b765", 6)


def sparkle(pen: Pen) -> None:
    pen.shape("M0 -50 Q5 -5 50 0 Q5 5 0 50 Q-5 5 -50 0 Q-5 -5 0 -50", WHITE)


def sparkles(pen: Pen) -> None:
    """A burst to lie behind whatever has just been won."""
    pen.soft(5).dot(0, 0, 36, "#fffbe0")
    pen.shape(paths.star(12, 50, 30), "#fffbe0")
    for x, y, scale in ((-40, -36, 0.2), (41, -38, 0.16), (40, 38, 0.2), (-42, 36, 0.13)):
        sparkle(pen.at(x, y, scale))


def robot(pen: Pen) -> None:
    edged = pen.inked("#1b1f33", 3)
    edged.line("M0 -26 L0 -38", "#c9d6ea", 5)
    edged.dot(0, -39, 7, "#ff6257")
    edged.box(-46, -4, 92, 24, 6, "#8fa3c4")
    edged.box(-37, -25, 74, 66, 18, ("#f2f7ff", "#b9c8e2"))
    pen.box(-28, -12, 56, 26, 12, "#23304f")
    for x in (-13, 13):
        pen.dot(x, 1, 7, "#6ff0ff")
    pen.line("M-12 26 Q0 32 12 26", "#23304f", 5)


def two_cards(pen: Pen) -> None:
    """Beside a number, how many cards a hand holds."""
    for x, turn in ((-13, -14), (12, 10)):
        card = pen.at(x, 0, turn=turn)
        card.inked("#1b1f33", 3).box(-27, -38, 54, 76, 8, WHITE)
        card.box(-20, -31, 40, 62, 4, "#3a63c9")
        card.shape("M0 -16 L11 0 0 16 -11 0 Z", WHITE)
