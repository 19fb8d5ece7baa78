"""The sprites that the picture of 12 Days is made of."""

from typing import NamedTuple

from games.kit.pictures.canvas import Sprite

FOLDER = "twelve_days"
SKY_HEIGHT = 62
SHADOW = 10
WRAPPINGS = 4

NIGHT = Sprite(FOLDER, "night.jpg")
RULES = Sprite(FOLDER, "rules.jpg")
GIFT = Sprite(FOLDER, "gift.png")
BELL = Sprite(FOLDER, "bell.png")  # the lead
STAR = Sprite(FOLDER, "star.png")  # the best play so far
TICK = Sprite(FOLDER, "tick.png")  # the play that won
FINISH = Sprite(FOLDER, "finish.png")


class CardSize(NamedTuple):
    name: str
    width: int
    height: int
    number_share: float  # how much of the width must show for the number to be read


SMALL = CardSize("small", 86, 120, 0.6)
LARGE = CardSize("large", 120, 168, 0.43)


def card(number: int, size: CardSize) -> Sprite:
    return Sprite(FOLDER, f"card-{number}-{size.name}.png")


def gift(n: int) -> Sprite:
    return Sprite(FOLDER, f"gift-{n % WRAPPINGS}.png")
