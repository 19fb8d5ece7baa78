"""Where things lie in the picture of the table, and the sprites that it is made of."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from bot.pictures.drawing.canvas import Area, Sprite
from bot.pictures.drawing.seats import MARK_SIZE

FOLDER = "twelve_days"
SIZE = (720, 660)
TABLE = Area(4, 88, 712, 568)
GUTTER = 10
NUMBER_SHARE = 0.43  # of a card's width, which must show for its number to be read
WRAPPINGS = 4

NIGHT = Sprite(FOLDER, "night.jpg")
RULES = Sprite(FOLDER, "rules.jpg")

Point = tuple[int, int]


class CardSize(IntEnum):
    SMALL = 86
    LARGE = 120

    @property
    def width(self) -> int:
        return self.value

    @property
    def height(self) -> int:
        return round(self.value * 1.4)


class Sign(StrEnum):
    GIFT = "gift"
    HAND = "hand"
    PASS = "pass"
    BELL = "bell"  # the lead
    CROWN = "crown"  # the best play so far
    TICK = "tick"  # the play that won
    FINISH = "finish"

    @property
    def sprite(self) -> Sprite:
        return Sprite(FOLDER, f"{self}.png")


def card(number: int, size: CardSize) -> Sprite:
    return Sprite(FOLDER, f"card-{number}-{size.name.lower()}.png")


def asking(size: CardSize) -> Sprite:
    return Sprite(FOLDER, f"asking-{size.name.lower()}.png")


def face_down(count: int) -> Sprite:
    return Sprite(FOLDER, f"face-down-{count}.png")


def gift(n: int) -> Sprite:
    return Sprite(FOLDER, f"gift-{n % WRAPPINGS}.png")


@dataclass(frozen=True)
class Place:
    """One seat's part of the table."""

    area: Area
    mark: Point
    gifts: Point
    hand: Point
    cards: Area
    card_size: CardSize


def places(players: int) -> list[Place]:
    """In seat order, as lines are read."""
    columns = 1 if players <= 3 else 2
    rows = -(-players // columns)
    width, height = TABLE.width // columns, TABLE.height // rows
    size = CardSize.LARGE if players <= 4 else CardSize.SMALL
    arrange = _seat_above if height - size.height > 60 else _seat_beside
    areas = (
        Area(
            TABLE.left + seat % columns * width, TABLE.top + seat // columns * height, width, height
        )
        for seat in range(players)
    )
    return [arrange(area.inset(GUTTER // 2), size) for area in areas]


def _seat_beside(area: Area, size: CardSize) -> Place:
    x, y = area.left, round(area.middle[1])
    cards = Area(x + 92, y - size.height // 2, area.width - 100, size.height)
    return Place(area, (x + 46, y - 33), (x + 24, y + 13), (x + 24, y + 46), cards, size)


def _seat_above(area: Area, size: CardSize) -> Place:
    spare = area.height - size.height
    x, y = area.left, area.top + max(31, spare // 2 - 6)
    cards = Area(x + 10, area.bottom - size.height - spare // 9, area.width - 20, size.height)
    if cards.top < y + 4 + MARK_SIZE / 2:
        cards = Area(x + 72, cards.top, area.width - 80, size.height)
    return Place(area, (x + 42, y + 4), (x + 102, y), (x + 186, y), cards, size)
