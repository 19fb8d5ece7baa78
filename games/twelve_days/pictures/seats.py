"""One seat in the picture of 12 Days: who it is, what they hold, and their play in the trick."""

from games.kit.pictures import digits
from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import CARDS, GOLD, ON_GOLD, WHITE, Nameplate, draw_ground
from games.kit.pictures.table import WIDTH
from games.twelve_days.pictures import layout
from games.twelve_days.pictures.layout import LARGE, SHADOW, SMALL, CardSize
from games.twelve_days.rules.events import deal_ends, plays_in, winning
from games.twelve_days.rules.plays import Cards, Kind, kind_of, spelled
from games.twelve_days.rules.view import View

FELT, FADED, SLOT = "#14523f", "#9ccbb9", "#2f7560"
GAIN, LOSS = "#14853a", "#d81f2e"
NUMBER = 25
EDGE = 5  # what shows of a card in a stack


class SeatLook:
    """It shows the trick in progress, or between two tricks the one just finished."""

    def __init__(self, view: View, plate: Nameplate, pass_word: str) -> None:
        self.plate, self.pass_word, seat = plate, pass_word, plate.seat
        self.gifts, self.hand_size = view.gifts[seat], view.hand_sizes[seat]
        self.to_move = seat == view.to_move

        events = view.history or view.previous_end
        plays = plays_in(events)
        lead = max((n for n, played in enumerate(plays) if played.led), default=0)
        trick, ends = plays[lead:], deal_ends(events)
        self.finished = bool(ends) or len(trick) == len(view.gifts)
        self.led = bool(trick) and trick[0].seat == seat and not self.finished
        # Going out wins whatever the cards are.
        self.winning = bool(trick) and seat == (ends[0][1] if ends else winning(trick)).seat
        self.play = next((played.cards for played in trick if played.seat == seat), None)
        before = [played.cards for played in plays[:lead] if played.seat == seat]
        self.earlier = (spelled(before[-1], most=2) or pass_word) if before else ""

        self.gifts_won = 0  # as the last deal ended; below zero for a gift given up
        for _, out in deal_ends(view.news)[-1:]:
            self.gifts_won = 1 + len(out.givers) if seat == out.seat else -(seat in out.givers)

    def draw(self, canvas: Canvas, area: Area) -> None:
        ink = ON_GOLD if self.winning else WHITE
        draw_ground(canvas, area, GOLD if self.winning else FELT, self.to_move)
        left, wide = area.left + 8, area.width > WIDTH / 2
        if wide or area.height < 115:  # the cards lie beside the name
            room, y = 230 if wide else 160, area.middle[1]
            self.plate.draw(canvas, left, y - 18, room, ink)
            self._draw_counts(canvas, left, y + 19, ink)
            half = min(area.height // 2 - 4, 60 if wide else 37)
            cards = Area(left + room + 4, round(y) - half, area.width - room - 18, 2 * half)
        else:
            counts = area.right - (160 if self.gifts_won or self.gifts > 9 else 146)
            self.plate.draw(canvas, left, area.top + 23, counts - left, ink)
            self._draw_counts(canvas, counts + 2, area.top + 23, ink)
            cards = Area(left, area.top + 44, area.width - 16, area.height - 50)
        self._draw_play(canvas, cards)
        if self.led:  # numbers are at the top of the cards, so the marks keep to the foot
            canvas.put(layout.BELL, cards.right - 12 - 42 * self.winning, cards.bottom - 16, 38)
        if self.winning:
            sign = layout.TICK if self.finished else layout.STAR
            canvas.put(sign, cards.right - 14, cards.bottom - 17, 44)

    def _draw_counts(self, canvas: Canvas, x: float, y: float, ink: str) -> None:
        canvas.put(CARDS, x + 17, y, 34)
        canvas.write(self.hand_size, x + 53, y, NUMBER, ink)
        if self.gifts_won:  # the count that has just changed is ringed
            canvas.panel(Area(round(x) + 74, round(y) - 19, 80, 38), 19, WHITE)
            ink = GAIN if self.gifts_won > 0 else LOSS
        if self.gifts or self.gifts_won:
            canvas.put(layout.GIFT, x + 96, y - 1, 32)
            canvas.write_from(self.gifts, x + 115, y, NUMBER, ink)

    def _draw_play(self, canvas: Canvas, area: Area) -> None:
        x, y = area.middle
        if self.play:
            draw_cards(canvas, self.play, area, dim=self.finished and not self.winning)
        elif self.play is not None:
            canvas.letter(self.pass_word, x, y, 34, WHITE, area.width)
        elif self.to_move:
            width = round(area.height / 1.4)
            x = max(x, min(area.left + 110, area.right - width) + width / 2) if self.earlier else x
            canvas.panel(Area(round(x - width / 2), area.top, width, area.height), 8, SLOT)
            canvas.write("?", x, y, area.height // 2, WHITE)
        if self.play is None and self.earlier:
            room = round(x - area.height / 2.8) - area.left - 6 if self.to_move else area.width
            canvas.letter(f"({self.earlier})", area.left + room / 2, y, 25, FADED, room)


def fan(canvas: Canvas, cards: Cards, area: Area, dim: bool = False) -> None:
    width, step = _fanned(cards, area)
    size = SMALL if step >= width * SMALL.number_share else LARGE
    middle, y = area.middle
    for n, number in enumerate(cards):
        _put(canvas, number, size, middle + (n - (len(cards) - 1) / 2) * step, y, width, dim)


def draw_cards(canvas: Canvas, cards: Cards, area: Area, dim: bool = False) -> None:
    """Fan a play out. One too long to show every number is squared up, with its count."""
    width, step = _fanned(cards, area)
    if step >= width * SMALL.number_share:
        fan(canvas, cards, area, dim)
        return
    middle, y = area.middle

    def put(number: int, x: float) -> None:
        _put(canvas, number, SMALL, x, y, width, dim)

    reach = min(area.width / 2, width * 1.5) - width / 2
    if kind_of(cards) is Kind.STRAIGHT:
        put(cards[0], middle - reach)
        last, plate_x = middle + reach, middle
    else:
        last, plate_x = middle - width / 4, middle + width / 2
    for depth in range(3, -1, -1):
        put(cards[-1], last - depth * EDGE)
    count = f"×{len(cards)}"
    half = round(digits.width_of(count, NUMBER) / 2) + 10
    plate = Area(round(plate_x) - half, round(y), 2 * half, 36)
    canvas.panel(plate, 18, "#1b1f33")
    canvas.write(count, *plate.middle, NUMBER, WHITE)


def _fanned(cards: Cards, area: Area) -> tuple[int, float]:
    """A card's width, and how far each lies from the next."""
    width = round(area.height / 1.4)
    return width, min(width + 4, (area.width - width) / max(1, len(cards) - 1))


def _put(
    canvas: Canvas, number: int, size: CardSize, x: float, y: float, width: int, dim: bool
) -> None:
    canvas.put(layout.card(number, size), x, y, width + SHADOW * width // size.width, dim)
