"""The picture of Pearls: the seats, the necklaces, the row, and under it the viewer's hand."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import GOLD, WHITE, grid
from games.kit.pictures.table import LIFT, MARGIN, WIDTH, TablePicture
from games.pearls.pictures import layout
from games.pearls.pictures.layout import CARD_HEIGHT, CARD_WIDTH, WITH_SHADOW
from games.pearls.pictures.seats import FOUR_LINES, ONE_LINE, THREE_LINES, SeatLook
from games.pearls.rules.cards import COLOURS, NECKLACES, NO_CARDS, Cards, Colour, counted, held
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View

NECKLACE_BAND = 68
TUCKED = 14  # of the hand's cards, behind the viewer's own seat
RUNNING_OUT = 6  # cards in the pile


class PearlsTable(TablePicture[Move, View]):
    vocabulary = ("pearls-picture-pass", "pearls-picture-last-round", "pearls-picture-over")

    @property
    def seats(self) -> list[SeatLook]:
        """In the order of play, from the viewer's if there is one."""
        view = replace(self.view, open_scores=True) if self.open_hands else self.view
        plates, first = self.plates[: len(view.players)], view.seat or 0
        passed = self.words["pearls-picture-pass"]
        return [SeatLook(view, plate, passed) for plate in plates[first:] + plates[:first]]

    def draw(self) -> bytes:
        above = self.seats
        me = None if self.view.seat is None else above.pop(0)
        # Above a hand the seats keep to one row, so that the buttons stay on a phone's screen.
        columns = len(above) if me else {2: 2, 4: 2}.get(len(above), 3)
        rows = -(-len(above) // columns)
        seat_height = ONE_LINE if columns == 1 else THREE_LINES if columns <= 3 else FOUR_LINES
        seats_height = rows * (seat_height + MARGIN) - MARGIN
        seats = Area(MARGIN, MARGIN, WIDTH - 2 * MARGIN, seats_height)
        card_width = {THREE_LINES: 86, FOUR_LINES: 82}.get(seat_height, 94) if me else 94
        card_height = card_width * CARD_HEIGHT // CARD_WIDTH
        row = Area(MARGIN, seats.bottom + NECKLACE_BAND + 6, seats.width, card_height)
        hand = Area(14, row.bottom + 24, WIDTH - 28, card_height)
        mine = Area(MARGIN, hand.bottom - TUCKED, seats.width, ONE_LINE)

        playing = self.view.last_turns is None
        ground, tray = ("#0a3a5c", "#05203a") if playing else ("#55224a", "#2a1038")
        bottom = mine.bottom + 6 if me else row.bottom + 16
        canvas = self.canvas(layout.SEA if playing else layout.SUNSET, bottom)
        for look, area in zip(above, grid(seats, len(above), columns), strict=True):
            look.draw(canvas, area, ground)
        self._draw_necklaces(canvas, seats.bottom + NECKLACE_BAND // 2 + 3, ground)
        if me:
            canvas.panel(Area(0, row.bottom + 12, WIDTH, 400), 24, tray)
            lifted = self.lifted.cards if isinstance(self.lifted, Bank) else NO_CARDS
            _draw_cards(canvas, self.view.own_hand, hand, card_width, lifted)
            me.draw(canvas, mine, ground)
        for cards, area in self.draw_tray(canvas, bottom - 2, tray):
            _draw_cards(canvas, cards, area, 44, NO_CARDS)
        self._draw_row(canvas, row, card_width, ground)
        return canvas.jpeg()

    def _draw_necklaces(self, canvas: Canvas, y: int, ground: str) -> None:
        """Every necklace keeps its place, so a gap shows which are gone."""
        left = Counter(self.view.necklaces)
        for index, number in enumerate(NECKLACES):
            x = 45 + 70 * index
            if left[number]:
                left[number] -= 1
                canvas.put(layout.necklace(number), x, y, 68)
            else:
                canvas.panel(Area(x - 7, y - 7, 14, 14), 7, ground)

    def _draw_row(self, canvas: Canvas, area: Area, width: int, ground: str) -> None:
        view, x, y = self.view, area.left + width // 2 + 2, area.middle[1]
        if view.pile_size:
            canvas.put(layout.BACK, x, y, _with_shadow(width))
        else:
            canvas.panel(Area(x - width // 2, area.top, width, area.height), 10, ground)
        plate = Area(x - 36, area.bottom - 54, 72, 48)
        canvas.panel(plate, 20, WHITE)
        ink = "#d81f2e" if view.pile_size <= RUNNING_OUT else "#10304f"
        canvas.write(view.pile_size, *plate.middle, 34, ink)

        rest = Area(area.left + width + 14, area.top, area.width - width - 14, area.height)
        if view.last_turns is None:
            move, dimmed = self.lifted, view.out_of_reach if view.legal else ()
            taken = [move.colour] * view.row[move.colour] if isinstance(move, Take) else []
            _draw_cards(canvas, view.row, rest, width, counted(taken), dimmed)
        else:  # nothing can be taken any more, so a ribbon lies across the row
            _draw_cards(canvas, view.row, rest, width, NO_CARDS, COLOURS)
            canvas.put(layout.LAST_ROUND if view.last_turns else layout.OVER, WIDTH / 2, y - 14)
            text = self.words[
                "pearls-picture-last-round" if view.last_turns else "pearls-picture-over"
            ]
            canvas.letter(text, WIDTH / 2 + 30, y - 14, 42, WHITE, 340)


def _draw_cards(
    canvas: Canvas,
    cards: Cards,
    area: Area,
    width: int,
    lifted: Cards,
    dimmed: Collection[Colour] = (),
) -> None:
    colours = held(cards)
    each = [(colour, n) for colour in colours for n in range(cards[colour])]
    middles = layout.spread([cards[colour] for colour in colours], area.left, area.width, width)
    for (colour, n), x in zip(each, middles, strict=True):
        raised = n >= cards[colour] - lifted[colour]
        top = area.top - LIFT * raised
        if raised:
            canvas.panel(Area(round(x - width / 2), top, width, area.height).inset(-5), 14, GOLD)
        dim = colour in dimmed or (any(lifted) and not raised)
        canvas.put(layout.card(colour), x, top + area.height / 2, _with_shadow(width), dim)


def _with_shadow(width: int) -> int:
    return round(width * WITH_SHADOW[0] / CARD_WIDTH)
