"""A picture of a few numbers."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw


@dataclass(frozen=True)
class Plain:
    numbers: tuple[int, ...]

    def draw(self) -> bytes:
        image = Image.new("RGB", (720, 480), "#0b3a55")
        ImageDraw.Draw(image).text((20, 200), " ".join(map(str, self.numbers)), font_size=40)
        out = BytesIO()
        image.save(out, "JPEG")
        return out.getvalue()
