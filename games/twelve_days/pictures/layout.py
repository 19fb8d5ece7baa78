"""The sprites that the picture of 12 Days is made of."""

from enum import IntEnum, StrEnum

from games.kit.pictures.canvas import Sprite

FOLDER = "twelve_days"
WIDTH, TALLEST = 720, 700
SKY_HEIGHT = 62
SHADOW = 10
WRAPPINGS = 4

NIGHT = Sprite(FOLDER, "night.jpg")
RULES = Sprite(FOLDER, "rules.jpg")


class CardSize(IntEnum):
    SMALL = 86
    LARGE = 120

    @property
    def width(self) -> int:
        return self.value

    @property
    def height(self) -> int:
        return round(self.value * 1.4)

    @property
    def number_share(self) -> float:
        """How much of the width must show for the number to be read. A small card's is larger."""
        return 0.6 if self is CardSize.SMALL else 0.43


class Sign(StrEnum):
    GIFT = "gift"
    BELL = "bell"  # the lead
    STAR = "star"  # the best play so far
    TICK = "tick"  # the play that won
    FINISH = "finish"

    @property
    def sprite(self) -> Sprite:
        return Sprite(FOLDER, f"{self}.png")


def card(number: int, size: CardSize) -> Sprite:
    return Sprite(FOLDER, f"card-{number}-{size.name.lower()}.png")


def gift(n: int) -> Sprite:
    return Sprite(FOLDER, f"gift-{n % WRAPPINGS}.png")
