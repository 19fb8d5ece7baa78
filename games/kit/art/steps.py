"""A page of rules: numbered panels, one under another."""

from collections.abc import Callable, Sequence

from games.kit.pictures import digits
from games.kit.pictures.pen import Paint, Pen

SIZE = (720, 900)
GUTTER = 10

# What draws a panel, with a pen at the page's left edge and the panel's top; and its height.
Step = tuple[Callable[[Pen], None], int]


def draw(pen: Pen, background: Paint, panel: Paint, steps: Sequence[Step]) -> None:
    pen.box(0, 0, *SIZE, 0, background)
    top = GUTTER
    for number, (step, height) in enumerate(steps, 1):
        pen.box(GUTTER, top, SIZE[0] - 2 * GUTTER, height, 20, panel)
        pen.dot(40, top + 30, 20, "#ffd23f")
        digits.write(pen, number, 40, top + 30, 24, "#1b1f33")
        step(pen.at(0, top))
        top += height + GUTTER
