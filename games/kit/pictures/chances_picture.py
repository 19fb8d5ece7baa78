"""One player's chances of winning, move by move."""

from dataclasses import dataclass

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.paths import Run, star
from games.kit.pictures.result_picture import BACKGROUND, CUP, LABEL, NIGHT

HEIGHT = 460
CHART = Area(12, 12, 696, HEIGHT - 24)
PLOT = Area(112, 112, 548, 296)
GRID, LINE, GOLD, CORAL = "#2b3163", "#5cc8ff", "#ffd23f", "#ff8a7a"
BADGE = 21


@dataclass(frozen=True)
class Slip:
    move: int  # which of the chances
    better: float  # the chance that another move had


@dataclass(frozen=True)
class ChancesPicture:
    title: str
    start: float  # an even share
    chances: tuple[float, ...]  # after each of the player's moves
    end: float | None  # the share of the win, if the game was finished
    best: int | None
    slips: tuple[Slip, ...]  # numbered from 1 in this order

    def draw(self) -> bytes:
        canvas = Canvas(BACKGROUND, HEIGHT)
        canvas.panel(CHART, 18, NIGHT)
        canvas.letter(self.title, CHART.middle[0], 48, 32, "#ffffff", CHART.width - 48)
        for percent in range(0, 101, 25):
            y = round(_height(percent / 100))
            canvas.panel(Area(PLOT.left, y - 1, PLOT.width, 2), 1, GRID)
            if percent % 50 == 0:
                canvas.letter(f"{percent}%", PLOT.left - 50, y, 27, LABEL, 80)

        values = [self.start, *self.chances, *([] if self.end is None else [self.end])]
        pitch = PLOT.width / max(1, len(values) - 1)
        line = [complex(PLOT.left + n * pitch, _height(value)) for n, value in enumerate(values)]
        floor = [complex(line[-1].real, PLOT.bottom), complex(PLOT.left, PLOT.bottom)]
        canvas.pen.shape([*line, *floor], (LINE + "70", LINE + "14"))
        canvas.pen.line(line, LINE, 6)
        if self.end:
            canvas.put(CUP, line[-1].real, line[-1].imag - 14, 52)
        self._draw_marks(canvas, line[1:])
        return canvas.jpeg()

    def _draw_marks(self, canvas: Canvas, points: Run) -> None:
        edged = canvas.pen.inked(NIGHT, 3)
        for slip in self.slips:
            at = points[slip.move]
            missed = complex(at.real, _height(slip.better))
            canvas.pen.line([at, missed], CORAL, 4)
            edged.dot(missed.real, missed.imag, 7, CORAL)
        if self.best is not None:
            edged.shape([points[self.best] + z for z in star(5, 28, 28 * 0.48)[:-1]], GOLD)
        clear_from = 0.0
        for number, slip in sorted(enumerate(self.slips, 1), key=lambda each: each[1].move):
            # Low enough to leave the better move's dot in sight, and beside the last badge.
            at = points[slip.move]
            x = min(max(at.real, clear_from), CHART.right - BADGE - 4)
            y = max(at.imag, _height(slip.better) + BADGE + 8)
            canvas.pen.line([at, complex(x, y)], CORAL, 4)
            edged.dot(x, y, BADGE, CORAL)
            canvas.write(number, x, y, 24, NIGHT)
            clear_from = x + 2 * BADGE + 4


def _height(chance: float) -> float:
    return PLOT.bottom - chance * PLOT.height
