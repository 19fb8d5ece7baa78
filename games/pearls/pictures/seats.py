"""One seat in the picture of Pearls: who it is, what they hold, and what they last did."""

from games.kit.pictures import digits
from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import CARDS, GOLD, ON_GOLD, SPARKLES, WHITE, Nameplate, draw_ground
from games.pearls.pictures import layout
from games.pearls.rules.cards import HAND_LIMIT, Colour
from games.pearls.rules.events import Banked, Passed, Took
from games.pearls.rules.view import View

ONE_LINE, THREE_LINES, FOUR_LINES = 58, 114, 140  # a seat's height
NUMBER = 25
SIGN, BADGE = 30, 38


class SeatLook:
    def __init__(self, view: View, plate: Nameplate, pass_word: str) -> None:
        self.plate, self.pass_word, self.player = plate, pass_word, view.players[plate.seat]
        self.points = self.player.points if view.shows_score_of(plate.seat) else None
        self.last = view.last_move_of(plate.seat)
        self.to_move = plate.seat == view.to_move
        self.won = self.last.necklace if isinstance(self.last, Banked) else None
        self.ink = ON_GOLD if self.won else WHITE

    def draw(self, canvas: Canvas, area: Area, ground: str) -> None:
        won, ink = self.won, self.ink
        draw_ground(canvas, area, GOLD if won else ground, self.to_move)
        left, right = area.left + 10, area.right - 10
        if area.height == ONE_LINE:
            y = area.middle[1]
            self._draw_points(canvas, right, y, 34)
            self.plate.draw(canvas, left, y, 186, ink)
            x = self._draw_hand_size(canvas, left + 192, y, f"/{HAND_LIMIT}")
            self._draw_necklaces(canvas, x, left + (352 if won else 412), y)
            self._draw_last(canvas, left + 420, left + 580, y)
            prize = left + 382, y
        elif area.height == FOUR_LINES:
            left, right = area.left + 4, area.right - 4
            name, counts, winnings, last = (area.top + y for y in (19, 51, 85, 120))
            self.plate.draw(canvas, left, name, right - left, ink, small=True)
            self._draw_hand_size(canvas, left, counts)
            self._draw_points(canvas, right - 2, counts, 21)
            self._draw_necklaces(canvas, left, right - (50 if won else 0), winnings)
            self._draw_last(canvas, left, right, last)
            prize = right - 24, winnings
        else:
            top, middle, bottom = area.top + 22, area.top + 58, area.top + 94
            name_ends = self._draw_points(canvas, right, top, NUMBER)
            self.plate.draw(canvas, left, top, round(name_ends - left), ink)
            right -= 58 if won else 0
            x = self._draw_hand_size(canvas, left, middle)
            self._draw_necklaces(canvas, x, right, middle)
            self._draw_last(canvas, left, right, bottom)
            prize = area.right - 36, area.bottom - 38
        if won:
            size = {ONE_LINE: 58, THREE_LINES: 68}.get(area.height, 44)
            canvas.put(SPARKLES, *prize, size * 13 // 10)
            canvas.put(layout.necklace(won), *prize, size)

    def _draw_points(self, canvas: Canvas, right: float, y: float, height: int) -> float:
        """Gives its left end."""
        if self.points is None:
            return right
        left = right - digits.width_of(str(self.points), height)
        canvas.write_from(self.points, left, y, height, self.ink)
        canvas.put(layout.BAG, left - height * 0.75, y, round(height * 1.3))
        return left - height * 1.5

    def _draw_hand_size(self, canvas: Canvas, x: float, y: float, of: str = "") -> float:
        """Gives its right end."""
        canvas.put(CARDS, x + 16, y, 32)
        x = canvas.write_from(self.player.hand_size, x + 35, y, NUMBER, self.ink)
        return canvas.write_from(of, x, y + 3, 18, self.ink) + 6

    def _draw_necklaces(self, canvas: Canvas, x: float, right: float, y: float) -> None:
        """But for the one just won, which is drawn large."""
        numbers = sorted(self.player.necklaces)
        if self.won:
            numbers.remove(self.won)
        step = min(BADGE, (right - x - BADGE) / max(1, len(numbers) - 1))
        if step >= BADGE * 0.7 or len(numbers) == 1:
            for n, number in enumerate(numbers):
                canvas.put(layout.badge(number), x + BADGE / 2 + n * step, y, BADGE)
        elif numbers:  # too many to read: the best of them, and how many more
            canvas.put(layout.badge(numbers[-1]), x + BADGE / 2, y, BADGE)
            canvas.write_from(f"+{len(numbers) - 1}", x + BADGE + 1, y, 21, self.ink)

    def _draw_last(self, canvas: Canvas, x: float, right: float, y: float) -> None:
        match self.last:
            case None:
                return
            case Passed():
                canvas.letter_from(self.pass_word, x + 2, y, 27, self.ink, round(right - x))
                return
            case Took(_, colour, count):
                deed, cards = layout.GRAB, [(colour, count)]
            case Banked(_, bank):
                deed, cards = layout.BAG, [(bank.colour, bank.count), (Colour.JOKER, bank.jokers)]
        canvas.put(deed, x + 16, y, 32)
        x += 34
        each_fits = sum(count for _, count in cards) * SIGN <= right - x
        for colour, count in cards:
            if count and not each_fits:
                x = canvas.write_from(count, x, y, 22, self.ink)
            for _ in range(count if each_fits else min(1, count)):
                if self.won:  # a yellow star would be lost on it
                    canvas.panel(Area(round(x), round(y) - SIGN // 2, SIGN, SIGN), 8, WHITE)
                canvas.put(layout.symbol(colour), x + SIGN / 2, y, SIGN)
                x += SIGN if each_fits else SIGN + 1
