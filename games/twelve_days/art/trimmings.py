"""Gifts, signs and the winter night. Small things are about 100 across, round the origin."""

from random import Random

from games.kit.art.signs import GOLD, WHITE
from games.kit.pictures import paths
from games.kit.pictures.pen import Pen, mixed
from games.kit.pictures.table import TALLEST, WIDTH
from games.twelve_days.pictures.layout import SKY_HEIGHT

PAPERS = (
    ("#ee3344", "#ffd23f"),
    ("#3a9bff", WHITE),
    ("#ffc61a", "#ee3344"),
    ("#a45cf0", "#ffd23f"),
)
SKY = ("#1b2a63", "#0a1230")


def gift(pen: Pen, wrapping: int = 0) -> None:
    paper, ribbon = PAPERS[wrapping]
    edged = pen.inked("#33202a", 3)
    for mirror in (False, True):
        edged.at(0, 0, mirror=mirror).line("M0 -24 C10 -52 42 -40 22 -27 Z", ribbon, 7)
    edged.box(-35, -8, 70, 53, 4, (mixed(paper, "#000000", 0.18), paper))
    edged.box(-41, -24, 82, 20, 4, paper)
    pen.box(-8, -24, 16, 69, 0, ribbon)


def bell(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-18).inked("#5a3200", 4)
    pen.dot(0, 33, 10, "#d98a0b")
    pen.dot(0, -37, 7, "#ffd23f")
    pen.shape("M0 -35 C36 -35 20 12 40 28 L-40 28 C-20 12 -36 -35 0 -35", GOLD)


def star(pen: Pen) -> None:
    pen.inked(WHITE, 5).dot(0, 0, 44, ("#f0414f", "#b3122a"))
    pen.at(0, 2).shape(paths.star(5, 35, 15), WHITE)


def fir(pen: Pen) -> None:
    pen.box(-6, 30, 12, 18, 1, "#8a5a2b")
    for top, half, bottom in ((-6, 40, 36), (-24, 31, 14), (-40, 21, -8)):
        tier = f"M0 {top} L{half} {bottom} Q0 {bottom + 9} {-half} {bottom} Z"
        pen.inked("#0d4a2c", 1.2).shape(tier, ("#58d17f", "#1f9250"))
    for n, (x, y) in enumerate(((-20, 30), (6, 31), (-11, 8), (13, 7), (24, 32), (0, -14))):
        pen.dot(x, y, 4, PAPERS[n % len(PAPERS)][0])
    pen.at(0, -39).shape(paths.star(5, 12, 5.5), GOLD)


def night(pen: Pen) -> None:
    pen.box(0, 0, WIDTH, SKY_HEIGHT, 0, SKY)
    rng = Random(12)
    for _ in range(60):
        pen.dot(rng.uniform(0, WIDTH), rng.uniform(0, 48), rng.uniform(0.8, 2), "#ffffff77")
    snow = f"M0 -10 Q80 -16 170 -12 Q440 -24 {WIDTH} -14 L{WIDTH} 2 0 2 Z"
    pen.at(0, SKY_HEIGHT).shape(snow, (WHITE, "#b9cdf2"))
    pen.box(0, SKY_HEIGHT, WIDTH, TALLEST, 0, ("#0b3328", "#07241d"))
    fir(pen.at(34, 30, 0.58))
