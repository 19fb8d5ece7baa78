"""Rendering art into the files that ship in the package."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from games.kit.pictures import digits
from games.kit.pictures.canvas import Sprite, jpeg
from games.kit.pictures.pen import Paint, Pen

OVERSIZE = 3
PAGE_OVERSIZE = 2
SIGN = (104, 104)  # the size of most of the page's pictures
RULES_SIZE = (720, 900)
GUTTER = 10

# What draws a panel, with a pen at the page's left edge and the panel's top; and its height.
Step = tuple[Callable[[Pen], None], int]


@contextmanager
def sprite(target: Sprite, width: int, height: int, scale: float = 1) -> Iterator[Pen]:
    """A pen at the middle of a clear PNG, which is saved afterwards."""
    pen = _blank(width, height)
    yield pen.at(width / 2, height / 2, scale)
    _finished(pen).save(target.path, optimize=True)


@contextmanager
def backdrop(target: Sprite, width: int, height: int) -> Iterator[Pen]:
    """A pen at the top left of a JPEG that others are drawn on."""
    pen = _blank(width, height)
    yield pen
    _finished(pen).convert("RGB").save(target.path, quality=92)


@contextmanager
def page(target: Sprite, width: int, height: int) -> Iterator[Pen]:
    """A pen at the top left of a JPEG that is sent as it is."""
    pen = _blank(width, height)
    yield pen
    target.path.write_bytes(jpeg(_finished(pen).convert("RGB")))


def rules_page(target: Sprite, background: Paint, panel: Paint, steps: Sequence[Step]) -> None:
    """Numbered panels, one under another."""
    with page(target, *RULES_SIZE) as pen:
        pen.box(0, 0, *RULES_SIZE, 0, background)
        top = GUTTER
        for number, (step, height) in enumerate(steps, 1):
            pen.box(GUTTER, top, RULES_SIZE[0] - 2 * GUTTER, height, 20, panel)
            pen.dot(40, top + 30, 20, "#ffd23f")
            digits.write(pen, number, 40, top + 30, 24, "#1b1f33")
            step(pen.at(0, top))
            top += height + GUTTER


@contextmanager
def webp(
    folder: Path, name: str, size: tuple[int, int], scale: float, quality: int = 78
) -> Iterator[Pen]:
    """For the page: a pen at the middle. `scale` is pixels to a unit of `size`."""
    width, height = (round(side * scale) for side in size)
    image = Image.new("RGBA", (width * PAGE_OVERSIZE, height * PAGE_OVERSIZE))
    yield Pen(image, unit=PAGE_OVERSIZE).at(width / 2, height / 2, scale)
    path = folder / f"{name}.webp"
    image.resize((width, height), Image.Resampling.LANCZOS).save(path, quality=quality, method=5)


def _blank(width: int, height: int) -> Pen:
    return Pen(Image.new("RGBA", (width * OVERSIZE, height * OVERSIZE)), unit=OVERSIZE)


def _finished(pen: Pen) -> Image.Image:
    size = pen.image.width // OVERSIZE, pen.image.height // OVERSIZE
    return pen.image.resize(size, Image.Resampling.HAMMING)
