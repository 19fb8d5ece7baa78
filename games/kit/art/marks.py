"""The seats' marks, each about 100 across and drawn round the origin."""

from games.kit.pictures import paths
from games.kit.pictures.pen import Pen


def apple(pen: Pen) -> None:
    pen.line("M0 -22 Q-1 -36 -7 -43", "#8a5a2b", 6)
    pen.shape(
        "M0 -24 C24 -40 48 -22 42 10 C38 34 18 50 0 42"
        " C-18 50 -38 34 -42 10 C-48 -22 -24 -40 0 -24",
        ("#ff6257", "#d81f2e"),
    )
    pen.shape("M3 -31 Q8 -49 28 -44 Q22 -28 3 -31", "#62c554")
    pen.inked(None).line("M-30 2 Q-31 -14 -19 -17", "#ffffffaa", 6)


def fish(pen: Pen) -> None:
    pen.shape("M20 0 L46 -24 Q38 0 46 24 Z", "#2b86e0")
    pen.shape("M-16 -22 Q0 -44 18 -32 L12 -14 Z", "#2b86e0")
    pen.shape("M-10 22 Q2 40 14 32 L10 14 Z", "#2b86e0")
    pen.shape("M-46 2 C-30 -36 14 -32 30 0 C14 32 -30 36 -46 2", ("#3aa2ff", "#a5dcff"))
    flat = pen.inked(None)
    flat.line("M-12 -15 Q-3 0 -12 16", "#1f6fc2", 3.5)
    flat.dot(-26, -5, 7, "#ffffff")
    flat.dot(-27, -5, 4, "#14213d")


def moon(pen: Pen) -> None:
    pen.shape(
        "M8 -44 C56 -30 54 42 0 44 C-18 44 -34 35 -42 19 C-2 34 30 -6 8 -44", ("#fff07a", "#ffc61f")
    )


def tree(pen: Pen) -> None:
    pen.box(-7, 28, 14, 18, 2, "#8a5a2b")
    for top, half, bottom in ((-8, 40, 31), (-28, 31, 9), (-47, 21, -14)):
        pen.shape(
            f"M0 {top} L{half} {bottom} Q0 {bottom + 7} {-half} {bottom} Z", ("#6fe08a", "#22a34d")
        )


def grapes(pen: Pen) -> None:
    pen.line("M0 -26 L-4 -44", "#8a5a2b", 6)
    pen.shape("M0 -32 Q12 -52 34 -38 Q18 -24 0 -32", "#62c554")
    for y, xs in ((33, (0,)), (12, (-14, 14)), (-13, (-26, 26, 0))):
        for x in xs:
            pen.dot(x, y, 14, ("#c398ff", "#8447e6"))
            pen.inked(None).dot(x - 4, y - 5, 3.5, "#ffffffaa")


def flame(pen: Pen) -> None:
    pen.shape(
        "M-2 -47 C22 -34 18 -16 22 -8 Q30 -14 30 -22 C50 10 36 46 0 46 C-42 46 -46 4 -24 -22"
        " Q-22 -12 -16 -10 Q-2 -26 -2 -47",
        ("#ff7417", "#ffa126"),
    )
    pen.inked(None).shape("M2 -2 C26 20 18 41 0 41 C-20 41 -22 18 2 -2", ("#ffd43b", "#fff3b0"))


def blossom(pen: Pen) -> None:
    for n in range(5):
        pen.at(0, 2, turn=72 * n).shape(
            "M0 0 C-26 -14 -22 -40 -7 -46 L0 -39 7 -46 C22 -40 26 -14 0 0", "#ffadd6"
        )
    flat = pen.inked(None)
    flat.dot(0, 2, 14, "#ff6fb2")
    for z in paths.around(5):
        flat.dot(13 * z.real, 2 + 13 * z.imag, 3.5, "#fff1a8")


def snowman(pen: Pen) -> None:
    pen.line("M-22 12 L-42 -2 M22 12 L42 -2", "#a9743c", 4)
    pen.oval(0, 22, 29, 24, ("#ffffff", "#d3e3f7"))
    pen.dot(0, -14, 20, ("#ffffff", "#e6effb"))
    pen.shape("M-20 -28 L-20 -32 -12 -32 -12 -46 12 -46 12 -32 20 -32 20 -28 Z", "#59657f")
    flat = pen.inked(None)
    flat.shape("M-2 -13 L14 -8 -2 -5 Z", "#ff8a1f")
    for x, y in ((-8, -18), (8, -18), (0, 17), (0, 30)):
        flat.dot(x, y, 3.2, "#222b40")


MARKS = (apple, fish, moon, tree, grapes, flame, blossom, snowman)


def draw_mark(pen: Pen, seat: int) -> None:
    MARKS[seat](pen.inked("#1b1f33", 2.5))
