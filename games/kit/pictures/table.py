"""What the pictures of all games' tables have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from games.kit.game import Move, View
from games.kit.pictures.canvas import Area, Canvas, Sprite
from games.kit.pictures.pen import mixed
from games.kit.pictures.seats import WHITE, Nameplate, grid

WIDTH, TALLEST = 720, 700  # of a background
MARGIN = 8
LIFT = 22  # how far the cards of a move stand out
OPEN_HAND_HEIGHT = 128


@dataclass(frozen=True)
class TablePicture(ABC, Generic[Move, View]):
    vocabulary: ClassVar[tuple[str, ...]]  # the messages that it needs in `words`

    view: View
    plates: tuple[Nameplate, ...]
    words: Mapping[str, str]
    lifted: Move | None = None
    open_hands: tuple[Any, ...] = ()  # in a replay, the `hand` of each seat's view

    @abstractmethod
    def draw(self) -> bytes: ...

    def canvas(self, background: Sprite, height: int) -> Canvas:
        """With room under that height for a replay's hands."""
        return Canvas(background, height + self._tray_height)

    def draw_tray(self, canvas: Canvas, top: int, colour: str) -> Iterator[tuple[Any, Area]]:
        """In a replay, a tray with each seat's name. Gives each hand, and the place for it."""
        if not self.open_hands:
            return
        tray = Area(MARGIN, top + 12, WIDTH - 2 * MARGIN, self._tray_height - 16)
        canvas.panel(Area(0, top, WIDTH, tray.height + 60), 24, colour)
        for seat, cell in enumerate(grid(tray, len(self.open_hands), 2)):
            canvas.panel(cell, 12, mixed(colour, WHITE, 0.12))
            self.plates[seat].draw(canvas, cell.left + 6, cell.top + 20, cell.width - 12, WHITE)
            place = Area(cell.left + 4, cell.top + 40, cell.width - 8, cell.height - 44)
            yield self.open_hands[seat], place

    @property
    def _tray_height(self) -> int:
        rows = -(-len(self.open_hands) // 2)
        return rows * OPEN_HAND_HEIGHT + MARGIN if rows else 0
