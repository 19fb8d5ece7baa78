"""The pictures of Pearls."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from bot.pictures.drawing.canvas import Area, Canvas, Sprite
from bot.pictures.picture import Picture
from games.pearls.cards import COLOURS, NECKLACES, Cards, Colour
from games.pearls.view import View

FOLDER = "pearls"
SIZE = (720, 480)
CARD_WIDTH, CARD_HEIGHT = 108, 180
NECKLACE_SIZE = 104

ROW_MIDDLE = 118
PILE = (92, 346)
CARDS_A_LAYER = 12


class Stage(StrEnum):
    PLAYING = "playing"
    LAST_ROUND = "last-round"
    OVER = "over"


def card(colour: Colour) -> Sprite:
    return Sprite(FOLDER, f"card-{colour.id}.png")


def necklace(number: int) -> Sprite:
    return Sprite(FOLDER, f"necklace-{number}.png")


def sea(stage: Stage) -> Sprite:
    return Sprite(FOLDER, "sea.jpg" if stage is Stage.PLAYING else "sunset.jpg")


def sign(stage: Stage) -> Sprite:
    return Sprite(FOLDER, f"{stage}.png")


def necklace_place(index: int) -> tuple[int, int]:
    """Every necklace keeps its place, so a gap shows which are gone."""
    row, column = divmod(index, 5)
    return 230 + 104 * column, 301 + 106 * row


BACK = Sprite(FOLDER, "back.png")
RULES = Sprite(FOLDER, "rules.jpg")
RULES_PICTURE: Picture = RULES


def table_picture(view: View) -> Picture:
    if view.last_turns is None:
        stage = Stage.PLAYING
    else:
        stage = Stage.LAST_ROUND if view.last_turns else Stage.OVER
    return PearlsTable(view.row, view.pile_size, view.necklaces, stage)


@dataclass(frozen=True)
class PearlsTable:
    row: Cards
    pile_size: int
    necklaces: tuple[int, ...]
    stage: Stage

    def draw(self) -> bytes:
        canvas = Canvas(sea(self.stage))
        self._draw_row(canvas)
        self._draw_pile(canvas)
        self._draw_necklaces(canvas)
        if self.stage is not Stage.PLAYING:
            # Nothing can be taken any more, so the sign lies across the row.
            canvas.put(sign(self.stage), SIZE[0] / 2, ROW_MIDDLE + 86)
        return canvas.jpeg()

    def _draw_row(self, canvas: Canvas) -> None:
        """Cards of one colour overlap, as they are taken together."""
        groups = [(colour, self.row[colour]) for colour in COLOURS if self.row[colour]]
        step = CARD_WIDTH - 12
        cards_width = sum(CARD_WIDTH + step * (count - 1) for _, count in groups)
        gaps = max(1, len(groups) - 1)
        gap = min(36, (SIZE[0] - 24 - cards_width) / gaps)
        x = (SIZE[0] - cards_width - gap * (len(groups) - 1) + CARD_WIDTH) / 2
        for colour, count in groups:
            for n in range(count):
                canvas.put(card(colour), x + n * step, ROW_MIDDLE)
            x += CARD_WIDTH + step * (count - 1) + gap

    def _draw_pile(self, canvas: Canvas) -> None:
        x, y = PILE
        layers = -(-self.pile_size // CARDS_A_LAYER)
        for layer in range(layers):
            canvas.put(BACK, x + layers - 2 * layer, y + layers - 3 * layer)
        plate = Area(x - 48, y + 56, 96, 62)
        canvas.panel(plate, 24, "#ffffff")
        running_out = self.pile_size <= CARDS_A_LAYER // 2
        canvas.write(self.pile_size, *plate.middle, 42, "#d81f2e" if running_out else "#10304f")

    def _draw_necklaces(self, canvas: Canvas) -> None:
        left = Counter(self.necklaces)
        for index, number in enumerate(NECKLACES):
            if left[number]:
                left[number] -= 1
                canvas.put(necklace(number), *necklace_place(index))
