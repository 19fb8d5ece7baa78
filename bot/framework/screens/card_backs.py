"""The picture on a personal message before its content comes. Anybody may see it."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

WIDTH, HEIGHT = 720, 200
CARD_WIDTH, CARD_HEIGHT, PITCH = 104, 148, 76
CARDS = 5
FINER = 2  # it is drawn larger and scaled down, which smooths its edges


@dataclass(frozen=True)
class CardBacks:
    def draw(self) -> bytes:
        image = Image.new("RGB", (FINER * WIDTH, FINER * HEIGHT), "#0a3a5c")
        pen = ImageDraw.Draw(image)
        for number in range(CARDS):
            x = FINER * (WIDTH // 2 + (number - CARDS // 2) * PITCH)
            y, across, down = FINER * HEIGHT // 2, FINER * CARD_WIDTH // 2, FINER * CARD_HEIGHT // 2
            card = (x - across, y - down, x + across, y + down)
            pen.rounded_rectangle(card, 24, fill="#1f7fa8", outline="#ffffff", width=10)
            pen.regular_polygon((x, y, across // 2), 4, rotation=45, fill="#ffd166")
        image.reduce(FINER).save(out := BytesIO(), "JPEG", quality=80)
        return out.getvalue()
