"""Render the shared sprites."""

from random import Random

from bot.pictures import result_picture
from bot.pictures.drawing import seats
from bot.pictures.drawing.pen import Pen
from tools.art.common import signs, studio
from tools.art.common.marks import draw_mark


def celebration(pen: Pen, width: int, height: int) -> None:
    pen.box(0, 0, width, height, 0, ("#3a2f7d", "#151a3d"))
    pen.soft(60).oval(width / 2, 60, 260, 110, "#8f7bff44")
    rng = Random(1)
    for _ in range(46):
        piece = pen.at(rng.uniform(0, width), rng.uniform(0, 230), turn=rng.uniform(0, 180))
        piece.box(-5, -2, 10, 4, 1, rng.choice(seats.SEAT_COLOURS) + "55")


def main() -> None:
    for seat in range(len(seats.SEAT_MARKS)):
        with studio.sprite(seats.mark(seat), seats.MARK_SIZE, seats.MARK_SIZE, 0.63) as pen:
            draw_mark(pen, seat)
    for sprite, draw, side in (
        (seats.ROBOT, signs.robot, 64),
        (seats.CARDS, signs.two_cards, 64),
        (seats.SPARKLES, signs.sparkles, 128),
    ):
        with studio.sprite(sprite, side, side, side / 102) as pen:
            draw(pen)
    with studio.sprite(result_picture.CUP, 60, 60, 0.62) as pen:
        signs.cup(pen)
    with studio.backdrop(result_picture.BACKGROUND, *result_picture.SIZE) as pen:
        celebration(pen, *result_picture.SIZE)


if __name__ == "__main__":
    main()
