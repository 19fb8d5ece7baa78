"""The pictures of 12 Days of Christmas.

The table shows each seat by its mark, so a caption puts `SEAT_MARKS[seat]` beside each name.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.pictures.drawing.canvas import Area, Canvas
from bot.pictures.drawing.seats import mark
from bot.pictures.picture import Picture
from bot.pictures.twelve_days import layout
from bot.pictures.twelve_days.layout import SIZE, CardSize, Place, Sign
from games.twelve_days.events import Played, WentOut, winning
from games.twelve_days.plays import Cards, Kind, kind_of
from games.twelve_days.view import View

RULES_PICTURE: Picture = layout.RULES

WHITE, DARK = "#ffffff", "#3b1d06"
FELT, GOLD, TURN = "#14523f", "#f7c948", "#ffffff"
EDGE = 5  # what shows of a card in a stack


@dataclass(frozen=True)
class SeatLook:
    gifts: int
    hand_size: int
    play: Cards | None  # `None` until the seat has played or passed
    led: bool  # in the trick in progress
    winning: bool
    to_move: bool
    gifts_won: int  # when the trick shown has ended a deal; below zero for a gift given up


def table_picture(view: View) -> Picture:
    trick, went_out = _trick_shown(view)
    finished = went_out is not None or len(trick) == len(view.gifts)
    plays = {played.seat: played for played in trick}
    gifts_won = dict.fromkeys(went_out.givers, -1) if went_out else {}
    if went_out:
        gifts_won[went_out.seat] = 1 + len(went_out.givers)
    # Going out wins whatever the cards are.
    best = went_out.seat if went_out else winning(trick).seat if trick else None
    seats = tuple(
        SeatLook(
            gifts=gifts,
            hand_size=view.hand_sizes[seat],
            play=plays[seat].cards if seat in plays else None,
            led=seat in plays and plays[seat].led and not finished,
            winning=seat == best,
            to_move=seat == view.to_move,
            gifts_won=gifts_won.get(seat, 0),
        )
        for seat, gifts in enumerate(view.gifts)
    )
    return TwelveDaysTable(seats, view.supply, finished)


def _trick_shown(view: View) -> tuple[Sequence[Played], WentOut | None]:
    """The trick in progress, or else the one just finished; and how it ended the deal, if so."""
    events = view.history or view.previous_end
    plays = [event for event in events if isinstance(event, Played)]
    lead = max((n for n, played in enumerate(plays) if played.led), default=0)
    return plays[lead:], next((event for event in events if isinstance(event, WentOut)), None)


@dataclass(frozen=True)
class TwelveDaysTable:
    seats: tuple[SeatLook, ...]
    supply: int
    trick_finished: bool

    def draw(self) -> bytes:
        canvas = Canvas(layout.NIGHT)
        self._draw_supply(canvas)
        places = layout.places(len(self.seats))
        for seat, (look, place) in enumerate(zip(self.seats, places, strict=True)):
            self._draw_place(canvas, look, place)
            canvas.put(mark(seat), *place.mark)
        return canvas.jpeg()

    def _draw_supply(self, canvas: Canvas) -> None:
        canvas.write(self.supply, 120, 46, 48, WHITE)
        pitch = min(62, (SIZE[0] - 186) // max(1, self.supply))
        for n in range(self.supply):
            canvas.put(layout.gift(n), 196 + n * pitch, 50)
        if not self.supply:
            canvas.put(Sign.FINISH.sprite, SIZE[0] / 2, 44)

    def _draw_place(self, canvas: Canvas, look: SeatLook, place: Place) -> None:
        ground = GOLD if look.winning else FELT
        if look.to_move:
            canvas.panel(place.area.inset(-3), 19, TURN)
        canvas.panel(place.area.inset(3 if look.to_move else 0), 14, ground)
        for sign, count, (x, y) in (
            (Sign.GIFT, look.gifts, place.gifts),
            (Sign.HAND, look.hand_size, place.hand),
        ):
            canvas.put(sign.sprite, x, y)
            canvas.write(count, x + 37, y, 26, DARK if look.winning else WHITE)

        if look.play:
            _draw_play(canvas, look.play, place.cards, place.card_size)
        elif look.play is not None:
            canvas.put(Sign.PASS.sprite, *place.cards.middle)
        elif look.to_move:
            canvas.put(layout.asking(place.card_size), *place.cards.middle)
        elif look.hand_size:
            canvas.put(layout.face_down(look.hand_size), *place.cards.middle)
        if self.trick_finished and not look.winning:
            canvas.panel(place.cards.inset(-1), 6, FELT + "70")
        if look.led:
            canvas.put(Sign.BELL.sprite, place.area.right - 26, place.area.bottom - 26)
        self._draw_outcome(canvas, look, place)

    def _draw_outcome(self, canvas: Canvas, look: SeatLook, place: Place) -> None:
        x = place.area.right - 26
        if look.gifts_won:
            y = place.area.bottom - 31
            canvas.panel(Area(x - 90, y - 25, 110, 50), 25, WHITE)
            colour = "#14853a" if look.gifts_won > 0 else "#d81f2e"
            canvas.write(f"{look.gifts_won:+}", x - 54, y, 31, colour)
            canvas.put(Sign.GIFT.sprite, x - 6, y - 1)
        elif look.winning:
            sign = Sign.TICK if self.trick_finished else Sign.CROWN
            canvas.put(sign.sprite, x, place.area.top + 24)


def _draw_play(canvas: Canvas, cards: Cards, area: Area, size: CardSize) -> None:
    """Fan the cards out. Too many to show every number are squared up, with their count."""
    middle, y = area.middle
    room = area.width - size.width
    step = min(size.width + 4, room / max(1, len(cards) - 1))
    if step >= size.width * layout.NUMBER_SHARE:
        for n, number in enumerate(cards):
            canvas.put(layout.card(number, size), middle + (n - (len(cards) - 1) / 2) * step, y)
        return
    first, last = area.left + size.width / 2, area.right - size.width / 2
    if kind_of(cards) is Kind.STRAIGHT:
        canvas.put(layout.card(cards[0], size), first, y)
        tucked, plate_x = len(cards) - 2, middle
    else:
        tucked, plate_x, last = len(cards) - 1, middle + 46, middle + 18 - size.width / 2
    for depth in range(tucked, -1, -1):
        canvas.put(layout.card(cards[-1], size), last - depth * EDGE, y)
    plate = Area(round(plate_x) - 44, round(y) - 22, 88, 42)
    canvas.panel(plate, 21, "#1b1f33")
    canvas.write(f"×{len(cards)}", *plate.middle, 30, WHITE)
