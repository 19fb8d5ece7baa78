"""The standings as a picture, under a podium once the tournament is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.result_picture import BACKGROUND, CUP, FLOOR, LABEL, MEDALS, NIGHT, SIZE
from games.kit.pictures.seats import GOLD, ROBOT, WHITE

MARGIN, HEADING = 12, 64
ROW, STRIPE = 52, "#232851"
MOST_LINES = (3, 24)  # in one column, and in two: a phone must have room for the buttons too
STEPS = ((0, 190), (-1, 150), (1, 122))  # which way from the middle, and how high
UNDER_THE_PODIUM = 16


@dataclass(frozen=True)
class Line:
    place: int  # 0 while nobody has a result
    name: str  # as far as the font can draw it
    points: str
    computer: bool = False


@dataclass(frozen=True)
class BoardPicture:
    heading: str
    lines: tuple[Line, ...]
    podium: bool = False

    def draw(self) -> bytes:
        lines, top = self.lines, HEADING
        if self.podium:
            lines, top = lines[len(STEPS) :][:UNDER_THE_PODIUM], FLOOR
        columns = 1 + sum(len(lines) > most for most in MOST_LINES)
        rows = -(-len(lines) // columns)
        pitch = min(ROW, (SIZE[1] - top - 2 * MARGIN) // max(1, rows))
        canvas = Canvas(BACKGROUND, top + rows * pitch + 2 * MARGIN)
        if self.podium:
            _draw_podium(canvas, self.lines)
        else:
            canvas.letter(self.heading, SIZE[0] / 2, HEADING / 2, 36, WHITE, SIZE[0] - 4 * MARGIN)
        panel = Area(MARGIN, top, SIZE[0] - 2 * MARGIN, rows * pitch + MARGIN)
        canvas.panel(panel, 6 if rows == 0 else 16, NIGHT)
        width = (panel.width - 8) // columns
        for number, line in enumerate(lines):
            column, row = divmod(number, rows)
            cell = Area(panel.left + 6 + column * width, top + 6 + row * pitch, width - 4, pitch)
            if row % 2 == 0:
                canvas.panel(cell, 10, STRIPE)
            _draw_line(canvas, line, cell)
        return canvas.jpeg()


def _draw_line(canvas: Canvas, line: Line, cell: Area) -> None:
    size = min(34, cell.height * 2 // 3, cell.width // 10)
    left, y = cell.left + size * 0.8, cell.middle[1]
    if 0 < line.place <= len(MEDALS):
        canvas.pen.dot(left, y, size * 0.62, MEDALS[line.place - 1])
    if line.place:
        colour = NIGHT if line.place <= len(MEDALS) else LABEL
        canvas.letter(str(line.place), left, y, size * 5 // 6, colour, size * 6 // 5)
    left += size * 0.85
    if line.computer:
        canvas.put(ROBOT, left + size / 2, y, size)
        left += size * 1.15
    points_at = cell.right - size * 1.05
    canvas.letter_from(line.name, left, y, size, WHITE, round(points_at - size - left))
    canvas.letter(line.points, points_at, y, size, GOLD, size * 9 // 5)


def _draw_podium(canvas: Canvas, lines: Sequence[Line]) -> None:
    for line, (side, _) in zip(lines, STEPS, strict=False):
        level = line.place - 1  # those who share a place stand equally high
        x, top = SIZE[0] // 2 + side * 226, FLOOR - STEPS[level][1]
        canvas.panel(Area(x - 108, top, 216, FLOOR - top + 8), 12, MEDALS[level])
        if line.place == 1:
            canvas.put(CUP, x, top - 44, 84)
        else:
            canvas.letter(str(line.place), x, top - 30, 48, WHITE, 100)
        if line.computer:
            canvas.put(ROBOT, x - 76, top + 86, 36)
        canvas.letter(line.name, x, top + 36, 36, NIGHT, 200)
        canvas.letter(line.points, x, top + 86, 46, NIGHT, 110)
