"""Rendering art into the files that ship in the package."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from games.kit.pictures.canvas import Sprite, jpeg
from games.kit.pictures.pen import Pen

OVERSIZE = 3
PAGE_OVERSIZE = 2
SIGN = (104, 104)  # the size of most of the page's pictures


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
