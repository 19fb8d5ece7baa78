"""A picture being put together from sprites, panels and numbers, quickly enough for every move."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from bot.pictures.drawing import digits
from bot.pictures.drawing.pen import Pen

MAX_BYTES = 80_000
QUALITIES = (70, 55, 30)  # the first nearly always fits, and a second try costs milliseconds
SHARED = "drawing"


@dataclass(frozen=True)
class Sprite:
    """A file in the `sprites` of a folder of `bot/pictures/`, rendered by `tools/art/`."""

    folder: str
    name: str

    @property
    def path(self) -> Path:
        return Path(__file__).parents[1] / self.folder / "sprites" / self.name

    def draw(self) -> bytes:
        return self.path.read_bytes()

    def load(self) -> Image.Image:
        return Image.open(BytesIO(self.draw()), formats=("PNG", "JPEG"))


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
    """Things are placed by their middles. What is used twice is loaded or drawn only once."""

    def __init__(self, background: Sprite) -> None:
        self._image = background.load().convert("RGB")
        self._sprites: dict[Sprite, Image.Image] = {}
        self._signs: dict[tuple[str, int, str], Image.Image] = {}
        self._discs: dict[tuple[int, str], Image.Image] = {}
        self.pen = Pen(self._image)

    def put(self, sprite: Sprite, x: float, y: float, width: int | None = None) -> None:
        if sprite not in self._sprites:
            self._sprites[sprite] = sprite.load()
        image = self._sprites[sprite]
        if width and width != image.width:
            image = image.resize((width, round(image.height * width / image.width)))
        self._lay(image, x, y)

    def write(self, text: int | str, x: float, y: float, height: int, colour: str) -> None:
        x -= digits.width_of(str(text), height) / 2
        for sign in str(text):
            width, key = digits.width_of(sign, height), (sign, height, colour)
            if key not in self._signs:
                image = self._signs[key] = Image.new("RGBA", (round(width) + 4, height + 4))
                digits.write(Pen(image), sign, image.width / 2, image.height / 2, height, colour)
            self._lay(self._signs[key], x + width / 2, y)
            x += width + digits.GAP * height / digits.HEIGHT

    def panel(self, area: Area, radius: int, colour: str) -> None:
        """A rounded box. Only its corners need smoothing, which makes it quicker than the pen's."""
        if (radius, colour) not in self._discs:
            disc = self._discs[radius, colour] = Image.new("RGBA", (2 * radius, 2 * radius))
            Pen(disc).dot(radius, radius, radius, colour)
        for x, left in ((0, area.left), (radius, area.right - radius)):
            for y, top in ((0, area.top), (radius, area.bottom - radius)):
                corner = self._discs[radius, colour].crop((x, y, x + radius, y + radius))
                self._image.paste(corner, (left, top), corner)
        inner = area.inset(radius)
        # Blending is slower, so it is kept for colours that need it.
        draw = ImageDraw.Draw(self._image, "RGB" if len(colour) == len("#rrggbb") else "RGBA")
        for left, top, right, bottom in (
            (area.left, inner.top, inner.left, inner.bottom),
            (inner.left, area.top, inner.right, area.bottom),
            (inner.right, inner.top, area.right, inner.bottom),
        ):
            if left < right and top < bottom:
                draw.rectangle((left, top, right - 1, bottom - 1), colour)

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
