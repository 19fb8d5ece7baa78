"""A week of games and people, as pairs of bars."""

from dataclasses import dataclass

from games.kit.pictures.canvas import SHARED, Area, Canvas, Sprite

BACKGROUND = Sprite(SHARED, "result.jpg")
HEIGHT = 400
CHART = Area(12, 12, 696, HEIGHT - 24)
PLOT = Area(30, 124, 660, 206)
NIGHT, GRID, LABEL, WHITE = "#11142e", "#2b3163", "#c3c9e6", "#ffffff"
COLOURS = ("#5cc8ff", "#ffd23f")
BAR, BETWEEN, CORNER = 38, 4, 4


@dataclass(frozen=True)
class WeekChart:
    legend: tuple[str, str]
    days: tuple[tuple[str, int, int], ...]  # a name, games and people; today is the last

    def draw(self) -> bytes:
        canvas = Canvas(BACKGROUND, HEIGHT)
        canvas.panel(CHART, 18, NIGHT)
        x: float = PLOT.left + 8
        for name, colour in zip(self.legend, COLOURS, strict=True):
            canvas.panel(Area(round(x), 38, 26, 26), CORNER, colour)
            x = canvas.letter_from(name, x + 36, 51, 30, WHITE, 260) + 36
        canvas.panel(Area(PLOT.left, PLOT.bottom, PLOT.width, 2), 1, GRID)

        highest = max(1, *(count for _, *counts in self.days for count in counts))
        pitch = PLOT.width / len(self.days)
        for at, (name, *counts) in enumerate(self.days):
            middle = round(PLOT.left + (at + 0.5) * pitch)
            today = at == len(self.days) - 1
            canvas.letter(name, middle, PLOT.bottom + 30, 28, WHITE if today else LABEL, 84)
            lefts = (middle - BAR - BETWEEN // 2, middle + BETWEEN // 2)
            for left, count, colour in zip(lefts, counts, COLOURS, strict=True):
                height = max(2 * CORNER, round(PLOT.height * count / highest)) if count else 0
                top = PLOT.bottom - height
                if count:
                    canvas.panel(Area(left, top, BAR, height), CORNER, colour)
                size = min(26, 78 // len(str(count)))  # so that no digit is left out
                canvas.letter(str(count), left + BAR / 2, top - 20, size, colour, BAR + 2)
        return canvas.jpeg()
