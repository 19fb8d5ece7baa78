"""The cards of Pearls."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from operator import add, mul

from games.kit.entries import MalformedEntry, quoted


class Colour(IntEnum):
    JOKER = 0
    YELLOW = 1
    RED = 2
    GREEN = 3
    BLUE = 4
    TURQUOISE = 5
    PURPLE = 6

    @cached_property
    def id(self) -> str:
        return self.name.lower()

    @staticmethod
    def read(name: object) -> "Colour":
        for colour in COLOURS:
            if name == colour.id:
                return colour
        known = ", ".join(colour.id for colour in COLOURS)
        raise MalformedEntry(f"{quoted(name)} is not a colour; the colours are {known}")


# How many cards of each colour, indexed by `Colour`. Order never matters outside the pile.
Cards = tuple[int, ...]

COLOURS = tuple(Colour)
JOKERS_LAST = (*COLOURS[1:], Colour.JOKER)
VALUES = (0, 1, 1, 2, 2, 3, 5)
COPIES: Cards = (16, 24, 20, 16, 12, 8, 4)
NO_CARDS: Cards = (0,) * len(COLOURS)
NECKLACES = (4, 5, 5, 6, 6, 7, 7, 8, 8, 9)
DEALT = 6
ROW_SIZE = 6
HAND_LIMIT = 10


def deck(players: int, full_deck: bool) -> Cards:
    left_out = {2: (Colour.YELLOW, Colour.GREEN), 3: (Colour.RED,)}.get(players, ())
    return tuple(COPIES[c] if full_deck or c not in left_out else 0 for c in COLOURS)


def held(cards: Cards) -> list[Colour]:
    """The colours among the cards, jokers last."""
    return [colour for colour in JOKERS_LAST if cards[colour]]


def counted(colours: Iterable[Colour]) -> Cards:
    cards = list(NO_CARDS)
    for colour in colours:
        cards[colour] += 1
    return tuple(cards)


def plus(cards: Cards, more: Cards) -> Cards:
    return tuple(map(add, cards, more))


def minus(cards: Cards, gone: Cards) -> Cards:
    """Never below none: what the table knows of a hand may be less than what leaves it."""
    return tuple([a - b if a > b else 0 for a, b in zip(cards, gone, strict=True)])


def worth(cards: Cards) -> int:
    return sum(map(mul, cards, VALUES))
