"""The standings of a finished game, and how the scores ran."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from games.kit.pictures.canvas import SHARED, Area, Canvas, Sprite
from games.kit.pictures.paths import Run
from games.kit.pictures.seats import SEAT_COLOURS, mark

SIZE = (720, 660)
BACKGROUND = Sprite(SHARED, "result.jpg")
CUP = Sprite(SHARED, "cup.png")

FLOOR = 296
LOWEST_STEP, HIGHEST_STEP = 92, 166
CHART = Area(12, FLOOR, 696, 352)
PLOT = Area(78, FLOOR + 26, 558, 300)
NIGHT, LABEL = "#11142e", "#c3c9e6"
MEDALS = ("#ffd23f", "#dfe6f2", "#e8a066")
MAX_GRID_STEPS = 6
END_MARK = 36


@dataclass(frozen=True)
class ResultPicture:
    scores: tuple[tuple[int, ...], ...]  # every seat's score after each entry of the log
    places: tuple[int, ...]
    names: tuple[str, ...] = ()  # as far as the font can draw them

    def draw(self) -> bytes:
        canvas = Canvas(BACKGROUND)
        scores = self.scores or ((0,) * len(self.places),)
        standings = sorted(range(len(self.places)), key=self.places.__getitem__)
        self._draw_podium(canvas, standings, scores[-1])
        _draw_chart(canvas, standings, scores)
        return canvas.jpeg()

    def _draw_podium(self, canvas: Canvas, standings: Sequence[int], final: Sequence[int]) -> None:
        pitch = min(150, (CHART.width - 24) // len(standings))
        levels = sorted(set(self.places))
        for n, seat in enumerate(standings):
            place, colour = self.places[seat], SEAT_COLOURS[seat]
            drop = levels.index(place) / max(2, len(levels) - 1)
            top = FLOOR - round(HIGHEST_STEP - drop * (HIGHEST_STEP - LOWEST_STEP))
            x = round(SIZE[0] / 2 + (n - (len(standings) - 1) / 2) * pitch)
            step = Area(x - pitch // 2 + 4, top, pitch - 8, FLOOR - top + 14)
            canvas.panel(step, 12, colour)
            canvas.put(mark(seat), x, top - 33)
            if place == 1:
                canvas.put(CUP, x, top - 95)
            canvas.write(final[seat], x, top + 28, 38 if pitch > 100 else 31, NIGHT)
            medal = MEDALS[place - 1] if place <= len(MEDALS) else NIGHT
            canvas.pen.inked(NIGHT, 2.5).dot(x + 25, top - 16, 14, medal)
            canvas.write(place, x + 25, top - 16, 18, LABEL if medal == NIGHT else NIGHT)
            if self.names and self.names[seat]:
                size = 28 if pitch > 100 else 22
                canvas.letter(self.names[seat], x, top + 70, size, NIGHT, step.width - 8)


def _draw_chart(canvas: Canvas, standings: Sequence[int], scores: Sequence[Sequence[int]]) -> None:
    canvas.panel(CHART, 16, NIGHT)
    grid = _grid(min(0, *map(min, scores)), max(1, *map(max, scores)))
    low, high = grid[0], grid[-1]
    # Equal scores run side by side in lanes, which together are narrower than one point.
    lane = min(5.5, 0.7 * PLOT.height / (high - low) / len(standings))
    thickness = 5 if len(standings) <= 4 else 4
    spare = lane * (len(standings) - 1) / 2

    def height_of(score: int) -> float:
        return PLOT.bottom - spare - (score - low) / (high - low) * (PLOT.height - 2 * spare)

    for score in grid:
        level = round(height_of(score))
        # Where the lanes are wide, a band shows that they all stand for one score.
        half = round(spare) + 4 if grid.step == 1 else 1
        band = Area(PLOT.left - 4, level - half, PLOT.width + 8, 2 * half)
        canvas.panel(band, 1, "#232851" if score else "#31376b")
        canvas.write(score, PLOT.left - 35, level, 22, LABEL)

    lines = [
        _line([height_of(row[seat]) + n * lane - spare for row in scores])
        for n, seat in enumerate(standings)
    ]
    ends = _spread([line[-1].imag for line in lines])
    for seat, line, y in reversed(list(zip(standings, lines, ends, strict=True))):
        x = CHART.right - END_MARK / 2 - 10
        leader = [line[-1], complex(x - END_MARK / 2, y)]
        canvas.pen.line(leader, SEAT_COLOURS[seat] + "88", 2)
        canvas.pen.line(line, SEAT_COLOURS[seat], thickness)
        canvas.put(mark(seat), x, y, END_MARK)


def _grid(low: int, high: int) -> range:
    """Round scores that take in both low and high.

    >>> list(_grid(-12, 47))
    [-20, -10, 0, 10, 20, 30, 40, 50]
    """
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * MAX_GRID_STEPS)
    return range(low - low % step, high + step, step)


def _line(heights: Sequence[float]) -> Run:
    """Level while a score stands, with a slope long enough to follow before each change."""
    pitch = (PLOT.width - 12) / max(1, len(heights) - 1)
    line = [complex(PLOT.left, heights[0])]
    for n, y in enumerate(heights):
        if y != line[-1].imag:
            x = PLOT.left + n * pitch
            line += [complex(max(line[-1].real, x - max(pitch, 16)), line[-1].imag), complex(x, y)]
    return [*line, complex(PLOT.right, heights[-1])]


def _spread(heights: Sequence[float]) -> list[float]:
    """Move the marks, given from the top down, apart until none covers another."""
    spread, limit = [], CHART.top + 6 - END_MARK / 2
    for y in heights:
        limit = max(y, limit + END_MARK)
        spread.append(limit)
    lowest = CHART.bottom - 6 - END_MARK / 2
    return [min(y, lowest - END_MARK * (len(spread) - 1 - n)) for n, y in enumerate(spread)]
