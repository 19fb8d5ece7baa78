"""A picture being put together from sprites, panels and numbers, quickly enough for every move."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from games.kit.pictures import digits, lettering
from games.kit.pictures.pen import Pen

MAX_BYTES = 120_000  # every move uploads a picture, and phones fetch it
QUALITIES = (86, 76, 62, 40)  # the first nearly always fits, and another try costs milliseconds
SHARED = "kit"
SHADE, SHADE_SHARE = "#0c1a2e", 0.46  # what a dimmed sprite is mixed with


@dataclass(frozen=True)
class Sprite:
    """A file in `games/<folder>/pictures/sprites/`, rendered by `games/<folder>/art/`."""

    folder: str
    name: str

    @property
    def path(self) -> Path:
        return Path(__file__).parents[2] / self.folder / "pictures" / "sprites" / self.name

    def draw(self) -> bytes:
        return self.path.read_bytes()


@dataclass(frozen=True)
class Area:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: int) -> "Area":
        return Area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Canvas:
    """Things are placed by their middles, unless a method says otherwise."""

    def __init__(self, background: Sprite, height: int | None = None) -> None:
        """With a height, only that much of the background's top is used."""
        whole = _loaded(background, None, False)
        self._image = whole.crop((0, 0, whole.width, height or whole.height))
        self.pen = Pen(self._image)

    def put(
        self, sprite: Sprite, x: float, y: float, width: int | None = None, dim: bool = False
    ) -> None:
        self._lay(_loaded(sprite, width, dim), x, y)

    def write(self, text: int | str, x: float, y: float, height: int, colour: str) -> None:
        """A number, in our own digits."""
        self.write_from(text, x - digits.width_of(str(text), height) / 2, y, height, colour)

    def write_from(self, text: int | str, x: float, y: float, height: int, colour: str) -> float:
        """Like `write`, but placed by its left end. Returns its right end."""
        for sign in str(text):
            width = digits.width_of(sign, height)
            self._lay(_digit(sign, height, colour), x + width / 2, y)
            x += width + digits.GAP * height / digits.HEIGHT
        return x

    def letter(self, text: str, x: float, y: float, size: int, colour: str, room: int) -> None:
        """Words, squeezed or shortened to be no wider than `room`."""
        width = lettering.stencil(text, size, room).width
        self.letter_from(text, x - width / 2, y, size, colour, room)

    def letter_from(
        self, text: str, x: float, y: float, size: int, colour: str, room: int
    ) -> float:
        """Like `letter`, but placed by its left end. Returns its right end."""
        mask = lettering.stencil(text, size, room)
        self._image.paste(colour, (round(x), round(y - mask.height / 2)), mask)
        return x + mask.width

    def panel(self, area: Area, radius: int, colour: str) -> None:
        """A rounded box. Only its corners need smoothing, which makes it quicker than the pen's."""
        lefts, tops = (area.left, area.right - radius), (area.top, area.bottom - radius)
        places = [(left, top) for left in lefts for top in tops]
        for corner, place in zip(_corners(radius, colour), places, strict=True):
            self._image.paste(corner, place, corner)
        inner = area.inset(radius)
        for left, top, right, bottom in (
            (area.left, inner.top, inner.left, inner.bottom),
            (inner.left, area.top, inner.right, area.bottom),
            (inner.right, inner.top, area.right, inner.bottom),
        ):
            if left >= right or top >= bottom:
                continue
            if len(colour) == len("#rrggbb"):
                self._image.paste(colour, (left, top, right, bottom))
            else:  # blending is slower, so it is kept for colours that need it
                layer = Image.new("RGBA", (right - left, bottom - top), colour)
                self._image.paste(layer, (left, top), layer)

    def jpeg(self) -> bytes:
        return jpeg(self._image)

    def _lay(self, image: Image.Image, x: float, y: float) -> None:
        self._image.paste(image, (round(x - image.width / 2), round(y - image.height / 2)), image)


def jpeg(image: Image.Image) -> bytes:
    """The best quality that fits in `MAX_BYTES`."""
    for quality in QUALITIES:
        out = BytesIO()
        image.save(out, "JPEG", quality=quality, optimize=True)
        if out.tell() <= MAX_BYTES:
            break
    return out.getvalue()


# Decoding and scaling cost more than all the rest of a picture. Nothing draws on what these give.


@lru_cache(512)
def _loaded(sprite: Sprite, width: int | None, dim: bool) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(sprite.draw()), formats=("PNG", "JPEG"))
    image.load()
    if width and width != image.width:
        size = width, round(image.height * width / image.width)
        image = image.resize(size, Image.Resampling.LANCZOS)
    if dim:
        shade = Image.new("RGBA", image.size, SHADE)
        shade.putalpha(image.getchannel("A"))
        image = Image.blend(image, shade, SHADE_SHARE)
    return image


@lru_cache(1024)
def _digit(sign: str, height: int, colour: str) -> Image.Image:
    image = Image.new("RGBA", (round(digits.width_of(sign, height)) + 4, height + 4))
    digits.write(Pen(image), sign, image.width / 2, image.height / 2, height, colour)
    return image


@lru_cache(128)
def _corners(radius: int, colour: str) -> tuple[Image.Image, ...]:
    disc = Image.new("RGBA", (2 * radius, 2 * radius))
    Pen(disc).dot(radius, radius, radius, colour)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for x in (0, radius) for y in (0, radius)
    )
