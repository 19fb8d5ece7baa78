"""Pearls, shaded pixel by pixel, and the shells that they lie in."""

import cmath
import colorsys
import math
from functools import cache

from PIL import Image, ImageColor

from games.kit.pictures.pen import Pen, mixed

PIXELS = 180


@cache
def pearl(tint: str | None = "#fff3e6") -> Image.Image:
    """With no tint, a pearl of every colour."""
    image = Image.new("RGBA", (PIXELS, PIXELS))
    body = tint and tuple(part / 255 for part in ImageColor.getrgb(tint))
    for row in range(PIXELS):
        for column in range(PIXELS):
            point = complex(column + 0.5, row + 0.5) * 2 / PIXELS - (1 + 1j)
            cover = min(1.0, (1 - abs(point)) * PIXELS / 2)
            if cover > 0:
                parts = (*_shade(point, body or _rainbow(point)), cover)
                image.putpixel((column, row), tuple(round(255 * min(1, p)) for p in parts))
    return image


def _rainbow(point: complex) -> tuple[float, ...]:
    bulge = 0.14 * (1 - abs(point) ** 2)
    return colorsys.hsv_to_rgb((0.36 + 0.3 * point.real + 0.3 * point.imag + bulge) % 1, 0.66, 1)


def _shade(point: complex, body: tuple[float, ...]) -> list[float]:
    """A dark core, a bright rim lit from the shell below, a film of colour and a highlight."""

    def near(centre: complex, reach: float, power: int = 2) -> float:
        return math.exp(-((abs(point - centre) / reach) ** power))

    edge = abs(point)
    light = 1.04 - 0.27 * near(0.2 + 0.28j, 0.56) - 0.2 * edge**8
    bounce = math.exp(-(((edge - 0.84) / 0.13) ** 2)) * max(0, 0.3 * point.real + point.imag)
    sheen = 0.55 * near(-0.26 - 0.34j, 0.56) + 0.66 * bounce
    glint = max(near(-0.33 - 0.42j, 0.19, 4), 0.75 * near(0.04 - 0.62j, 0.07, 4))
    film = colorsys.hsv_to_rgb((0.9 * edge + cmath.phase(point) / math.tau) % 1, 0.5, 1)
    share = 0.2 * edge**2
    lit = ((own * (1 - share) + tone * share) * light for own, tone in zip(body, film, strict=True))
    return [1 - (1 - part) * max(0, 1 - sheen) * (1 - glint) for part in lit]


def scallop(pen: Pen, light: str, dark: str) -> None:
    """A fan of ribs, 100 across, hinged at the origin."""
    for turn in (-57, 57, -38, 38, -19, 19, 0):
        rib = pen.at(0, 0, 1 - (abs(turn) / 57) ** 2 * 0.17, turn)
        rib.inked(dark, 0.8).shape(
            "M0 0 L-10 -55 C-9 -67 9 -67 10 -55 Z", (light, mixed(light, dark, 0.5))
        )


def open_shell(pen: Pen, jewel: Image.Image, tint: str) -> None:
    """A pearl between a lid and a dish, 100 across."""
    dark = mixed(tint, "#30204a", 0.35)
    pen.soft(3).oval(0, 33, 40, 7, "#00000055")
    scallop(pen.at(0, 14), "#fffaf3", mixed(tint, "#8d7aa0", 0.45))
    edged = pen.inked(dark, 0.9)
    edged.shape("M-46 14 C-40 42 40 42 46 14 Z", ("#fff6ec", mixed(tint, "#ffffff", 0.55)))
    for x in (-30, -16, 0, 16, 30):
        pen.line(f"M{x * 1.1} 20 L{x * 0.86} {34 - x * x / 190}", dark + "66", 1)
    edged.oval(0, 14, 46, 11, (mixed(tint, "#ffffff", 0.6), "#ffffff"))
    pen.soft(2).oval(1, 17, 21, 5, dark + "cc")
    pen.soft(2).dot(0, -6, 27, dark + "99")
    pen.image_at(jewel, 0, -7, 53)
