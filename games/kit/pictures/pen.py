"""Shapes with smooth edges, which Pillow does not draw by itself."""

import cmath
import math
from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from games.kit.pictures import paths
from games.kit.pictures.paths import Run

# A colour such as "#rrggbb" or "#rrggbbaa", or two that fade from a shape's top to its bottom.
Paint = str | tuple[str, str]
Outline = str | Run

SUPERSAMPLING = 4


@dataclass(frozen=True)
class Pen:
    """Draws on an image in coordinates of its own. Pens made from it share the image."""

    image: Image.Image
    origin: complex = 0
    unit: complex = 1  # its length scales, its angle turns
    mirrored: bool = False
    ink: str | None = None  # what shapes are edged with
    ink_width: float = 0
    blur: float = 0

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, mirror: bool = False
    ) -> "Pen":
        """A pen whose origin is here, turned clockwise by `turn` degrees."""
        angle = math.radians(-turn if self.mirrored else turn)
        return replace(
            self,
            origin=self._place(complex(x, y)),
            unit=self.unit * cmath.rect(scale, angle),
            mirrored=self.mirrored != mirror,
        )

    def inked(self, ink: str | None, width: float = 0) -> "Pen":
        return replace(self, ink=ink, ink_width=width)

    def soft(self, blur: float) -> "Pen":
        """A pen for shadows and glows."""
        return replace(self, ink=None, blur=blur)

    def shape(self, outline: Outline, paint: Paint) -> None:
        if self.ink:
            self._paint(outline, self.ink, 2 * self.ink_width)
        self._paint(outline, paint, 0)

    def line(self, outline: Outline, paint: Paint, width: float) -> None:
        if self.ink:
            self._paint(outline, self.ink, width + 2 * self.ink_width)
        self._paint(outline, paint, width)

    def oval(self, x: float, y: float, across: float, down: float, paint: Paint) -> None:
        self.shape(paths.oval(x, y, across, down), paint)

    def dot(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.oval(x, y, radius, radius, paint)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, paint: Paint
    ) -> None:
        self.shape(paths.box(x, y, width, height, radius), paint)

    def image_at(self, image: Image.Image, x: float, y: float, width: float) -> None:
        """Lay an RGBA image with its middle here. It is scaled, but never turned."""
        scale = width * abs(self.unit) / image.width
        size = round(image.width * scale), round(image.height * scale)
        corner = self._place(complex(x, y)) - complex(*size) / 2
        image = image.resize(size, Image.Resampling.LANCZOS)
        self._lay(
            image.convert("RGB"), image.getchannel("A"), round(corner.real), round(corner.imag)
        )

    def _place(self, point: complex) -> complex:
        return self.origin + self.unit * (-point.conjugate() if self.mirrored else point)

    def _paint(self, outline: Outline, paint: Paint, width: float) -> None:
        """Stroke the outline, or with no width, fill it."""
        own = paths.parse(outline) if isinstance(outline, str) else [outline]
        runs = [[self._place(point) for point in run] for run in own]
        width, blur = width * abs(self.unit), self.blur * abs(self.unit)
        margin = width / 2 + 3 * blur + 1
        xs, ys = [z.real for run in runs for z in run], [z.imag for run in runs for z in run]
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        size = math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top

        colour = _filled(size, paint)
        mask = _mask([[z - complex(left, top) for z in run] for run in runs], size, width)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        opacity = Image.new("L", size)
        opacity.paste(colour.getchannel("A"), mask=mask)
        self._lay(colour, opacity, left, top)

    def _lay(self, colour: Image.Image, opacity: Image.Image, left: int, top: int) -> None:
        colour.putalpha(opacity)
        if self.image.mode == "RGBA":
            under = self.image.crop((left, top, left + colour.width, top + colour.height))
            self.image.paste(Image.alpha_composite(under, colour), (left, top))
        else:
            self.image.paste(colour, (left, top), colour)


def mixed(colour: str, other: str, share: float) -> str:
    """The colour with a share of the other stirred in.

    >>> mixed("#000000", "#ff8000", 0.5)
    '#804000'
    """
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _filled(size: tuple[int, int], paint: Paint) -> Image.Image:
    if isinstance(paint, str):
        return Image.new("RGBA", size, paint)
    top, bottom = (Image.new("RGBA", size, colour) for colour in paint)
    return Image.composite(bottom, top, Image.linear_gradient("L").resize(size))


def _mask(runs: list[Run], size: tuple[int, int], width: float) -> Image.Image:
    mask = Image.new("L", (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING))
    draw, radius = ImageDraw.Draw(mask), width * SUPERSAMPLING / 2
    for run in runs:
        points = [(z.real * SUPERSAMPLING, z.imag * SUPERSAMPLING) for z in run]
        if not width:
            draw.polygon(points, 255)
            continue
        for start, end in pairwise(complex(*point) for point in points):
            side = cmath.rect(radius, cmath.phase(end - start) + math.pi / 2)
            corners = (start + side, end + side, end - side, start - side)
            draw.polygon([(z.real, z.imag) for z in corners], 255)
        for x, y in points:  # round joints and ends
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    return mask.reduce(SUPERSAMPLING)
