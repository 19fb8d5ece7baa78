"""The picture of Pearls: the seats, the necklaces, the row, and under it the viewer's hand."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.seats import GOLD, WHITE, draw_open_hands, grid, open_hands_height
from games.pearls.pictures import layout
from games.pearls.pictures.layout import CARD_HEIGHT, CARD_WIDTH, WIDTH, WITH_SHADOW, Stage
from games.pearls.pictures.seats import FOUR_LINES, ONE_LINE, THREE_LINES, SeatLook
from games.pearls.rules.cards import COLOURS, NECKLACES, NO_CARDS, Cards, Colour, held

MARGIN = 8
NECKLACE_BAND = 68
TUCKED = 14  # of the hand's cards, behind the viewer's own seat
LIFT = 22
RUNNING_OUT = 6  # cards in the pile


@dataclass(frozen=True)
class PearlsTable:
    seats: tuple[SeatLook, ...]  # those above the row
    row: Cards
    pile_size: int
    necklaces: tuple[int, ...]
    stage: Stage
    stage_words: str  # on the ribbon of the last round and of the end
    pass_word: str
    me: SeatLook | None = None
    hand: Cards = NO_CARDS
    out_of_reach: tuple[Colour, ...] = ()  # of the row
    lifted_from_row: Cards = NO_CARDS
    lifted_from_hand: Cards = NO_CARDS
    open_hands: tuple[Cards, ...] = ()  # in a replay

    def draw(self) -> bytes:
        # Above a hand the seats keep to one row, so that the buttons stay on a phone's screen.
        columns = len(self.seats) if self.me else {2: 2, 4: 2}.get(len(self.seats), 3)
        rows = -(-len(self.seats) // columns)
        seat_height = ONE_LINE if columns == 1 else THREE_LINES if columns <= 3 else FOUR_LINES
        seats_height = rows * (seat_height + MARGIN) - MARGIN
        seats = Area(MARGIN, MARGIN, WIDTH - 2 * MARGIN, seats_height)
        card_width = {THREE_LINES: 86, FOUR_LINES: 82}.get(seat_height, 94) if self.me else 94
        card_height = card_width * CARD_HEIGHT // CARD_WIDTH
        row = Area(MARGIN, seats.bottom + NECKLACE_BAND + 6, seats.width, card_height)
        hand = Area(14, row.bottom + 24, WIDTH - 28, card_height)
        mine = Area(MARGIN, hand.bottom - TUCKED, seats.width, ONE_LINE)

        playing = self.stage is Stage.PLAYING
        ground, tray = ("#0a3a5c", "#05203a") if playing else ("#55224a", "#2a1038")
        bottom = mine.bottom + 6 if self.me else row.bottom + 16
        canvas = Canvas(layout.sea(self.stage), bottom + open_hands_height(len(self.open_hands)))
        for look, area in zip(self.seats, grid(seats, len(self.seats), columns), strict=True):
            look.draw(canvas, area, ground, self.pass_word)
        self._draw_necklaces(canvas, seats.bottom + NECKLACE_BAND // 2 + 3, ground)
        if self.me:
            canvas.panel(Area(0, row.bottom + 12, WIDTH, 400), 24, tray)
            _draw_cards(canvas, self.hand, hand, card_width, self.lifted_from_hand)
            self.me.draw(canvas, mine, ground, self.pass_word)
        if self.open_hands:
            plates = [look.plate for look in self.seats]
            places = draw_open_hands(canvas, plates, bottom - 2, WIDTH, tray)
            for cards, area in zip(self.open_hands, places, strict=True):
                _draw_cards(canvas, cards, area, 44, NO_CARDS)
        self._draw_row(canvas, row, card_width, ground)
        return canvas.jpeg()

    def _draw_necklaces(self, canvas: Canvas, y: int, ground: str) -> None:
        """Every necklace keeps its place, so a gap shows which are gone."""
        left = Counter(self.necklaces)
        for index, number in enumerate(NECKLACES):
            x = 45 + 70 * index
            if left[number]:
                left[number] -= 1
                canvas.put(layout.necklace(number), x, y, 68)
            else:
                canvas.panel(Area(x - 7, y - 7, 14, 14), 7, ground)

    def _draw_row(self, canvas: Canvas, area: Area, width: int, ground: str) -> None:
        x, y = area.left + width // 2 + 2, area.middle[1]
        if self.pile_size:
            canvas.put(layout.BACK, x, y, _with_shadow(width))
        else:
            canvas.panel(Area(x - width // 2, area.top, width, area.height), 10, ground)
        plate = Area(x - 36, area.bottom - 54, 72, 48)
        canvas.panel(plate, 20, WHITE)
        ink = "#d81f2e" if self.pile_size <= RUNNING_OUT else "#10304f"
        canvas.write(self.pile_size, *plate.middle, 34, ink)

        rest = Area(area.left + width + 14, area.top, area.width - width - 14, area.height)
        playing = self.stage is Stage.PLAYING
        dimmed = self.out_of_reach if playing else COLOURS
        _draw_cards(canvas, self.row, rest, width, self.lifted_from_row, dimmed)
        if not playing:  # nothing can be taken any more, so the ribbon lies across the row
            canvas.put(layout.ribbon(self.stage), WIDTH / 2, y - 14)
            canvas.letter(self.stage_words, WIDTH / 2 + 30, y - 14, 42, WHITE, 340)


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
