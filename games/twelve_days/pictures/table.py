"""The picture of 12 Days: the gifts left, the seats with the trick, and the viewer's hand."""

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import GOLD, ON_GOLD, SPARKLES, WHITE, grid
from games.kit.pictures.table import LIFT, MARGIN, WIDTH, TablePicture
from games.twelve_days.pictures import layout
from games.twelve_days.pictures.layout import LARGE, SKY_HEIGHT
from games.twelve_days.pictures.seats import SeatLook, draw_cards, fan
from games.twelve_days.rules.events import deal_ends
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View

TRAY = "#5a1420"


class TwelveDaysTable(TablePicture[Cards, View]):
    vocabulary = ("twelve-days-picture-pass",)

    @property
    def seats(self) -> list[SeatLook]:
        plates, passed = self.plates[: len(self.view.gifts)], self.words["twelve-days-picture-pass"]
        return [SeatLook(self.view, plate, passed) for plate in plates]

    def draw(self) -> bytes:
        count, hand = len(self.view.gifts), self.view.hand
        height = 280 if count <= 4 else 328
        table = Area(MARGIN, SKY_HEIGHT + MARGIN, WIDTH - 2 * MARGIN, height)
        hand_top = table.bottom + MARGIN + 14
        bottom = hand_top + LARGE.height if hand else table.bottom
        canvas = self.canvas(layout.NIGHT, bottom + MARGIN + 2)
        self._draw_sky(canvas)
        for look, area in zip(self.seats, grid(table, count, 1 if count == 3 else 2), strict=True):
            look.draw(canvas, area)
        if hand:
            canvas.panel(Area(0, table.bottom + MARGIN, WIDTH, 300), 24, TRAY)
            self._draw_hand(canvas, hand, hand_top)
        for cards, area in self.draw_tray(canvas, bottom + MARGIN, TRAY):
            fan(canvas, cards, area)
        return canvas.jpeg()

    def _draw_sky(self, canvas: Canvas) -> None:
        """The gifts still to win, and for a while after a deal, who won the last."""
        y, supply, ends = SKY_HEIGHT // 2, self.view.supply, deal_ends(self.view.news)
        if not supply:
            canvas.put(layout.FINISH, 104, y, 54)
        else:
            canvas.write(supply, 94, y - 2, 34, WHITE)
        pitch = min(52, (WIDTH - 150) // max(1, supply))
        for n in range(min(1, supply) if ends else supply):
            canvas.put(layout.gift(n), 146 + n * pitch, y, 46)
        for last_play, out in ends[-1:]:
            canvas.panel(Area(184, 2, WIDTH - 188, SKY_HEIGHT), 18, GOLD)
            y += 2
            x = canvas.write_from(f"+{1 + len(out.givers)}", 196, y, 34, ON_GOLD)
            canvas.put(SPARKLES, x + 34, y, 72)
            canvas.put(layout.GIFT, x + 34, y, 52)
            self.plates[out.seat].draw(canvas, x + 74, y, round(452 - x), ON_GOLD)
            draw_cards(canvas, last_play, Area(530, 4, 178, SKY_HEIGHT - 4))

    def _draw_hand(self, canvas: Canvas, hand: Cards, top: int) -> None:
        """Equal cards lie closer together than the rest, where there is room to part them."""
        room, partings = WIDTH - 28 - LARGE.width, len(set(hand)) - 1
        step = min(LARGE.width * 0.8, room / max(1, len(hand) - 1 + 0.3 * partings))
        step = max(step, LARGE.width * LARGE.number_share)
        parting = min(0.3 * step, (room - step * (len(hand) - 1)) / max(1, partings))
        x = (WIDTH - step * (len(hand) - 1) - parting * partings) / 2
        lifted, playable = self.lifted or (), set().union(*self.view.legal or [hand])
        for n, number in enumerate(hand):
            raised = hand[n:].count(number) <= lifted.count(number)
            area = Area(round(x - LARGE.width / 2), top - LIFT * raised, LARGE.width, LARGE.height)
            if raised:
                canvas.panel(area.inset(-4), 15, GOLD)
            dim = not raised if lifted else number not in playable
            canvas.put(layout.card(number, LARGE), *area.middle, dim=dim)
            x += step + (0 if number in hand[n + 1 :] else parting)
