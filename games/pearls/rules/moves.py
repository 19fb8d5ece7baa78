"""The moves of Pearls."""

from dataclasses import dataclass
from functools import cache, cached_property

from games.pearls.rules.cards import (
    COLOURS,
    HAND_LIMIT,
    JOKERS_LAST,
    VALUES,
    Cards,
    Colour,
    counted,
)


@dataclass(frozen=True)
class Take:
    colour: Colour


@dataclass(frozen=True)
class Bank:
    """Jokers alone are `Bank(Colour.JOKER, 0, jokers)`."""

    colour: Colour
    count: int
    jokers: int

    @cached_property
    def size(self) -> int:
        return self.count + self.jokers

    @cached_property
    def value(self) -> int:
        return self.count * VALUES[self.colour]

    @cached_property
    def cards(self) -> Cards:
        return counted([self.colour] * self.count + [Colour.JOKER] * self.jokers)


@dataclass(frozen=True)
class Pass:
    pass


Move = Take | Bank | Pass


def legal_moves(hand: Cards, row: Cards, last_round: bool) -> tuple[Move, ...]:
    jokers = hand[Colour.JOKER]
    banks = [bank for colour in JOKERS_LAST for bank in _banks_of(colour, hand[colour], jokers)]
    if last_round:
        return (*banks, Pass())
    room = HAND_LIMIT - sum(hand)
    return (*(Take(colour) for colour in COLOURS if 0 < row[colour] <= room), *banks)


@cache
def _banks_of(colour: Colour, held: int, jokers: int) -> tuple[Bank, ...]:
    counts = range(1, held + 1)
    if colour is Colour.JOKER:
        return tuple(Bank(colour, 0, count) for count in counts)
    return tuple(Bank(colour, count, added) for count in counts for added in range(jokers + 1))
