"""The picture of 12 Days: the gifts left, the seats with the trick, and the viewer's hand."""

from collections import Counter
from dataclasses import dataclass

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import (
    GOLD,
    ON_GOLD,
    SPARKLES,
    WHITE,
    Nameplate,
    draw_open_hands,
    grid,
    open_hands_height,
)
from games.twelve_days.pictures import layout
from games.twelve_days.pictures.layout import SKY_HEIGHT, WIDTH, CardSize, Sign
from games.twelve_days.pictures.seats import SeatLook, draw_cards, fan
from games.twelve_days.rules.plays import Cards

MARGIN = 8
LIFT = 22
TRAY = "#5a1420"


@dataclass(frozen=True)
class DealEnd:
    winner: Nameplate
    cards: Cards  # the play that emptied the hand
    gifts: int


@dataclass(frozen=True)
class TwelveDaysTable:
    seats: tuple[SeatLook, ...]
    supply: int
    trick_finished: bool
    pass_word: str
    deal_end: DealEnd | None = None
    hand: Cards = ()
    useless: tuple[int, ...] = ()  # the numbers in the hand that are in no legal play
    lifted: Cards = ()
    open_hands: tuple[Cards, ...] = ()  # in a replay

    def draw(self) -> bytes:
        count = len(self.seats)
        height = 280 if count <= 4 else 328
        table = Area(MARGIN, SKY_HEIGHT + MARGIN, WIDTH - 2 * MARGIN, height)
        hand_top = table.bottom + MARGIN + 14
        bottom = hand_top + CardSize.LARGE.height if self.hand else table.bottom
        canvas = Canvas(layout.NIGHT, bottom + MARGIN + 2 + open_hands_height(len(self.open_hands)))
        self._draw_sky(canvas)
        for look, area in zip(self.seats, grid(table, count, 1 if count == 3 else 2), strict=True):
            look.draw(canvas, area, self.trick_finished, self.pass_word)
        if self.hand:
            canvas.panel(Area(0, table.bottom + MARGIN, WIDTH, 300), 24, TRAY)
            self._draw_hand(canvas, hand_top)
        if self.open_hands:
            plates = [look.plate for look in self.seats]
            places = draw_open_hands(canvas, plates, bottom + MARGIN, WIDTH, TRAY)
            for cards, area in zip(self.open_hands, places, strict=True):
                fan(canvas, cards, area)
        return canvas.jpeg()

    def _draw_sky(self, canvas: Canvas) -> None:
        """The gifts still to win, and for a while after a deal, who won the last."""
        y, end = SKY_HEIGHT // 2, self.deal_end
        if not self.supply:
            canvas.put(Sign.FINISH.sprite, 104, y, 54)
        else:
            canvas.write(self.supply, 94, y - 2, 34, WHITE)
        pitch = min(52, (WIDTH - 150) // max(1, self.supply))
        for n in range(min(1, self.supply) if end else self.supply):
            canvas.put(layout.gift(n), 146 + n * pitch, y, 46)
        if end:
            canvas.panel(Area(184, 2, WIDTH - 188, SKY_HEIGHT), 18, GOLD)
            y += 2
            x = canvas.write_from(f"+{end.gifts}", 196, y, 34, ON_GOLD)
            canvas.put(SPARKLES, x + 34, y, 72)
            canvas.put(Sign.GIFT.sprite, x + 34, y, 52)
            end.winner.draw(canvas, x + 74, y, round(452 - x), ON_GOLD)
            draw_cards(canvas, end.cards, Area(530, 4, 178, SKY_HEIGHT - 4))

    def _draw_hand(self, canvas: Canvas, top: int) -> None:
        """Equal cards lie closer together than the rest, where there is room to part them."""
        size, hand = CardSize.LARGE, self.hand
        room, partings = WIDTH - 28 - size.width, len(set(hand)) - 1
        step = min(size.width * 0.8, room / max(1, len(hand) - 1 + 0.3 * partings))
        step = max(step, size.width * size.number_share)
        parting = min(0.3 * step, (room - step * (len(hand) - 1)) / max(1, partings))
        x = (WIDTH - step * (len(hand) - 1) - parting * partings) / 2
        to_lift = Counter(self.lifted)
        for n, number in enumerate(hand):
            raised = hand[n:].count(number) <= to_lift[number]
            area = Area(round(x - size.width / 2), top - LIFT * raised, size.width, size.height)
            if raised:
                canvas.panel(area.inset(-4), 15, GOLD)
            dim = not raised if self.lifted else number in self.useless
            canvas.put(layout.card(number, size), *area.middle, dim=dim)
            x += step + (0 if number in hand[n + 1 :] else parting)
