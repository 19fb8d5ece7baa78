"""How pictures tell the seats apart without names."""

from bot.pictures.drawing.canvas import SHARED, Sprite
from games.protocol import Seat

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


def mark(seat: Seat) -> Sprite:
    """The seat's emoji as we draw it."""
    return Sprite(SHARED, f"seat-{seat}.png")
