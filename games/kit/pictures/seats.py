"""How pictures tell the seats apart: by a sign, and by a name where the font can draw it."""

from dataclasses import dataclass

from games.kit.game import Seat
from games.kit.pictures.canvas import SHARED, Area, Canvas, Sprite

# All are in Unicode 6.0, so old phones have them. None is used for a card of any game.
SEAT_MARKS = ("🍎", "🐟", "🌙", "🌲", "🍇", "🔥", "🌸", "⛄")
SEAT_COLOURS = (
    "#ff5252",
    "#47adff",
    "#ffe047",
    "#45cc6b",
    "#ad7bff",
    "#ff9626",
    "#ffa3d1",
    "#f2f7ff",
)
MARK_SIZE = 64
GUTTER = 8
ROBOT = Sprite(SHARED, "robot.png")
CARDS = Sprite(SHARED, "cards.png")
SPARKLES = Sprite(SHARED, "sparkles.png")

WHITE, GOLD, ON_GOLD = "#ffffff", "#f9cf55", "#3b1d06"


def mark(seat: Seat) -> Sprite:
    """The seat's emoji as we draw it."""
    return Sprite(SHARED, f"seat-{seat}.png")


@dataclass(frozen=True)
class Nameplate:
    seat: Seat
    name: str = ""  # none if the font cannot draw it: the seat's sign then stands alone
    computer: bool = False
    stand_in: bool = False

    def draw(
        self, canvas: Canvas, left: float, y: float, room: int, colour: str, small: bool = False
    ) -> None:
        face, size = (26, 24) if small else (36, 28)
        canvas.put(ROBOT if self.computer else mark(self.seat), left + face / 2, y, face)
        if self.stand_in:
            canvas.put(ROBOT, left + face * 0.8, y + face / 4, face * 7 // 10)
        indent = face + face // 7
        if self.name:
            canvas.letter_from(self.name, left + indent, y, size, colour, room - indent)


def draw_ground(canvas: Canvas, area: Area, colour: str, to_move: bool) -> None:
    """A seat's panel. The seat to move has a white frame."""
    if to_move:
        canvas.panel(area.inset(-3), 19, WHITE)
    canvas.panel(area.inset(2 if to_move else 0), 15, colour)


def grid(area: Area, count: int, columns: int) -> list[Area]:
    """Equal cells in the order in which lines are read. A short last line is centred."""
    rows = -(-count // columns)
    width, height = (area.width + GUTTER) // columns, (area.height + GUTTER) // rows
    cells = []
    for row, column in (divmod(n, columns) for n in range(count)):
        indent = max(0, (row + 1) * columns - count) * width // 2
        left, top = area.left + indent + column * width, area.top + row * height
        cells.append(Area(left, top, width - GUTTER, height - GUTTER))
    return cells
