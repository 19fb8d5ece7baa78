"""Render the shared sprites."""

from pathlib import Path
from random import Random

from games.kit.art import signs, studio
from games.kit.art.marks import draw_mark
from games.kit.pictures import result_picture, seats
from games.kit.pictures.canvas import SHARED, Sprite
from games.kit.pictures.pen import Pen

AVATAR_SIDE = 640
PAGE_ART = Path(__file__).parents[3] / "bot" / "miniapp" / "page" / "art"


def celebration(pen: Pen, width: int, height: int) -> None:
    pen.box(0, 0, width, height, 0, ("#3a2f7d", "#151a3d"))
    pen.soft(60).oval(width / 2, 60, 260, 110, "#8f7bff44")
    rng = Random(1)
    for _ in range(46):
        piece = pen.at(rng.uniform(0, width), rng.uniform(0, 230), turn=rng.uniform(0, 180))
        piece.box(-5, -2, 10, 4, 1, rng.choice(seats.SEAT_COLOURS) + "55")


def avatar(pen: Pen, side: int) -> None:
    """Telegram cuts a circle out of it."""
    pen.box(0, 0, side, side, 0, ("#5b49c9", "#1d2158"))
    signs.two_cards(pen.at(side / 2, side / 2, side / 150))


def for_the_chat() -> None:
    with studio.page(Sprite(SHARED, "avatar.jpg"), AVATAR_SIDE, AVATAR_SIDE) as pen:
        avatar(pen, AVATAR_SIDE)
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


def for_the_page() -> None:
    for seat in range(len(seats.SEAT_MARKS)):
        with studio.webp(PAGE_ART, f"seat-{seat}", studio.SIGN, 0.85) as pen:
            draw_mark(pen, seat)
    for name, draw, scale in (
        ("robot", signs.robot, 0.6),
        ("cards", signs.two_cards, 1.5),
        ("cup", signs.cup, 1.4),
        ("finish", signs.finish_flag, 0.7),
        ("hourglass", signs.hourglass, 1),
    ):
        with studio.webp(PAGE_ART, name, studio.SIGN, scale) as pen:
            draw(pen)


if __name__ == "__main__":
    for_the_chat()
    for_the_page()
