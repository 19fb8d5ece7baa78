"""How the game goes, without a word: lead, answer, win the trick, go out, count."""

from collections.abc import Sequence

from games.kit.art import signs
from games.kit.art.marks import draw_mark
from games.kit.pictures import digits
from games.kit.pictures.pen import Pen
from games.twelve_days.art import cards, trimmings


def _lead(pen: Pen) -> None:
    trimmings.bell(pen.at(48, 104, 0.58))
    _play(pen, (10,), 140, 70)
    _play(pen, (8, 8, 8), 318, 70)
    _play(pen, (2, 3, 4, 5), 564, 70)
    pen.line("M208 30 L208 120 M428 30 L428 120", "#ffffff55", 3)


def _answer(pen: Pen) -> None:
    _play(pen, (7, 7), 130, 136)
    trimmings.bell(pen.at(130, 222, 0.55))
    signs.arrow(pen.at(240, 136, 0.55))
    answers = (
        ((4, 4, 4), signs.tick),
        ((7, 7), signs.tick),
        ((9, 9), signs.cross),
        ((2, 3), signs.cross),
    )
    for n, (play, verdict) in enumerate(answers):
        x, y = 366 + 214 * (n % 2), 70 + 132 * (n // 2)
        _play(pen, play, x, y)
        verdict(pen.at(x + 22 + 23 * len(play), y + 30, 0.56))


def _win(pen: Pen) -> None:
    pen.box(304, 8, 208, 140, 16, "#f7c948")
    _play(pen, (7, 7), 180, 78)
    _play(pen, (4, 4, 4), 408, 78)
    _play(pen, (6, 6), 612, 78)
    trimmings.star(pen.at(504, 32, 0.6))


def _go_out(pen: Pen) -> None:
    draw_mark(pen.at(122, 46, 0.68), 0)
    cards.back(pen.at(226, 46, 0.85).at(-14, 2, 0.52, -14))
    cards.back(pen.at(226, 46, 0.85).at(12, 0, 0.52, 10))
    digits.write(pen, 0, 294, 46, 52, signs.WHITE)
    signs.arrow(pen.at(396, 46, 0.55))
    trimmings.gift(pen.at(504, 44, 0.72))
    digits.write(pen, "+1", 592, 46, 50, "#7dffa1")

    draw_mark(pen.at(122, 130, 0.68), 1)
    for n in range(7):
        cards.back(pen.at(200 + 18 * n, 124 + (n - 3) ** 2, 0.44, 8 * (n - 3)))
    trimmings.gift(pen.at(396, 128, 0.72), 1)
    signs.arrow(pen.at(504, 130, 0.55))
    draw_mark(pen.at(592, 130, 0.68), 0)


def _count(pen: Pen) -> None:
    trimmings.fir(pen.at(122, 48, 0.8))
    digits.write(pen, 0, 184, 48, 52, signs.WHITE)
    signs.arrow(pen.at(262, 48, 0.55))
    for n in range(3):
        trimmings.gift(pen.at(356 + 66 * n, 48, 0.72), n)
    digits.write(pen, "=", 564, 48, 52, signs.WHITE)
    signs.cup(pen.at(642, 48, 0.82))


def _play(pen: Pen, numbers: Sequence[int], x: float, y: float) -> None:
    for n, number in enumerate(numbers):
        cards.card(pen.at(x + 46 * (n - (len(numbers) - 1) / 2), y, 0.86), number)


STEPS = ((_lead, 140), (_answer, 272), (_win, 156), (_go_out, 176), (_count, 96))
