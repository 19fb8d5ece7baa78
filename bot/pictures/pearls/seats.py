"""One seat in the picture of Pearls: who it is, what they hold, and what they last did."""

from dataclasses import dataclass

from bot.pictures.drawing import digits
from bot.pictures.drawing.canvas import Area, Canvas
from bot.pictures.drawing.seats import (
    CARDS,
    GOLD,
    ON_GOLD,
    SPARKLES,
    WHITE,
    Nameplate,
    draw_ground,
)
from bot.pictures.pearls import layout
from games.pearls.cards import HAND_LIMIT, Colour
from games.pearls.moves import Banked, Passed, Took

ONE_LINE, THREE_LINES = 58, 114  # a seat's height
NUMBER = 25
SIGN, BADGE = 32, 40


@dataclass(frozen=True)
class SeatLook:
    plate: Nameplate
    hand_size: int
    necklaces: tuple[int, ...]
    points: int | None  # unless they are hidden
    last: Took | Banked | Passed | None
    to_move: bool

    def draw(self, canvas: Canvas, area: Area, ground: str, pass_word: str) -> None:
        won = self.last.necklace if isinstance(self.last, Banked) else None
        ink = ON_GOLD if won else WHITE
        draw_ground(canvas, area, GOLD if won else ground, self.to_move)
        left, right = area.left + 10, area.right - 10
        if area.height == ONE_LINE:
            y = area.middle[1]
            self._draw_points(canvas, right, y, 34, ink)
            self.plate.draw(canvas, left, y, 186, ink)
            self._draw_holdings(canvas, left + 192, left + 392, y, ink, f"/{HAND_LIMIT}")
            self._draw_last(canvas, left + 396, left + 550, y, ink, pass_word)
            prize = left + 574, y
        else:
            top, middle, bottom = area.top + 22, area.top + 58, area.top + 94
            name_ends = self._draw_points(canvas, right, top, NUMBER, ink)
            self.plate.draw(canvas, left, top, round(name_ends - left), ink)
            right -= 58 if won else 0
            self._draw_holdings(canvas, left, right, middle, ink)
            self._draw_last(canvas, left, right, bottom, ink, pass_word)
            prize = area.right - 36, area.bottom - 38
        if won:
            size = 58 if area.height == ONE_LINE else 68
            canvas.put(SPARKLES, *prize, size + 22)
            canvas.put(layout.necklace(won), *prize, size)

    def _draw_points(self, canvas: Canvas, right: float, y: float, height: int, ink: str) -> float:
        """Gives its left end."""
        if self.points is None:
            return right
        left = right - digits.width_of(str(self.points), height)
        canvas.write_from(self.points, left, y, height, ink)
        canvas.put(layout.BAG, left - height * 0.75, y, round(height * 1.3))
        return left - height * 1.5

    def _draw_holdings(
        self, canvas: Canvas, x: float, right: float, y: float, ink: str, limit: str = ""
    ) -> None:
        canvas.put(CARDS, x + 17, y, 34)
        x = canvas.write_from(self.hand_size, x + 38, y, NUMBER, ink)
        x = canvas.write_from(limit, x, y + 3, 18, ink) + 6
        step = min(BADGE, (right - x - BADGE) / max(1, len(self.necklaces) - 1))
        if step >= BADGE * 0.7 or len(self.necklaces) == 1:
            for n, number in enumerate(self.necklaces):
                canvas.put(layout.badge(number), x + BADGE / 2 + n * step, y, BADGE)
        elif self.necklaces:  # too many to read: the best of them, and how many more
            canvas.put(layout.badge(self.necklaces[-1]), x + BADGE / 2, y, BADGE)
            canvas.write_from(f"+{len(self.necklaces) - 1}", x + BADGE + 1, y, 21, ink)

    def _draw_last(
        self, canvas: Canvas, x: float, right: float, y: float, ink: str, pass_word: str
    ) -> None:
        match self.last:
            case None:
                return
            case Passed():
                canvas.letter_from(pass_word, x + 2, y, 27, ink, round(right - x))
                return
            case Took(_, colour, count):
                deed, cards = layout.GRAB, [(colour, count)]
            case Banked(_, bank):
                deed, cards = layout.BAG, [(bank.colour, bank.count), (Colour.JOKER, bank.jokers)]
        canvas.put(deed, x + 17, y, 34)
        x += 40
        each_fits = sum(count for _, count in cards) * SIGN <= right - x
        for colour, count in cards:
            if count and not each_fits:
                x = canvas.write_from(count, x, y, NUMBER, ink)
            for _ in range(count if each_fits else min(1, count)):
                if ink == ON_GOLD:  # a yellow star would be lost on it
                    canvas.panel(Area(round(x), round(y) - SIGN // 2, SIGN, SIGN), 8, WHITE)
                canvas.put(layout.symbol(colour), x + SIGN / 2, y, SIGN)
                x += SIGN if each_fits else SIGN + 5
