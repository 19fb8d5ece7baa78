"""The sprites that the picture of Pearls is made of, and how its cards are spread."""

from collections.abc import Sequence

from games.kit.pictures.canvas import Sprite
from games.pearls.rules.cards import Colour

FOLDER = "pearls"
CARD_WIDTH, CARD_HEIGHT = 108, 180
WITH_SHADOW = (CARD_WIDTH + 12, CARD_HEIGHT + 14)
NECKLACE_SIZE = 104
SIGN_SHARE = 0.55  # of a card's width, which must show for its sign to be seen

BACK = Sprite(FOLDER, "back.png")
BAG = Sprite(FOLDER, "bag.png")
GRAB = Sprite(FOLDER, "grab.png")
RULES = Sprite(FOLDER, "rules.jpg")
SEA = Sprite(FOLDER, "sea.jpg")
SUNSET = Sprite(FOLDER, "sunset.jpg")  # from the last round on
LAST_ROUND = Sprite(FOLDER, "last-round.png")  # a ribbon across the row
OVER = Sprite(FOLDER, "over.png")  # the same, at the end


def card(colour: Colour) -> Sprite:
    return Sprite(FOLDER, f"card-{colour.id}.png")


def symbol(colour: Colour) -> Sprite:
    return Sprite(FOLDER, f"sign-{colour.id}.png")


def necklace(number: int) -> Sprite:
    return Sprite(FOLDER, f"necklace-{number}.png")


def badge(number: int) -> Sprite:
    return Sprite(FOLDER, f"badge-{number}.png")


def spread(groups: Sequence[int], left: int, room: int, width: int) -> list[float]:
    """The middle of each card. Those of a group overlap, and groups lie apart while they can.

    >>> spread([2, 1], left=0, room=400, width=100)
    [110.5, 165.5, 289.5]
    """
    gaps, overlaps = len(groups) - 1, sum(groups) - len(groups)
    spare = room - width * len(groups)
    step = round(width * SIGN_SHARE)
    gap = min(24, (spare - step * overlaps) / max(1, gaps))
    x = left + (spare - step * overlaps - gap * gaps + width) / 2
    middles = []
    for count in groups:
        middles += [x + n * step for n in range(count)]
        x = middles[-1] + width + gap
    return middles
