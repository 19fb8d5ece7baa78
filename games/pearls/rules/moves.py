"""The moves of Pearls."""

from dataclasses import dataclass

from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour, counted


@dataclass(frozen=True)
class Take:
    colour: Colour


@dataclass(frozen=True)
class Bank:
    """Jokers alone are `Bank(Colour.JOKER, 0, jokers)`."""

    colour: Colour
    count: int
    jokers: int

    @property
    def size(self) -> int:
        return self.count + self.jokers

    @property
    def value(self) -> int:
        return self.count * VALUES[self.colour]

    @property
    def cards(self) -> Cards:
        return counted([self.colour] * self.count + [Colour.JOKER] * self.jokers)


@dataclass(frozen=True)
class Pass:
    pass


Move = Take | Bank | Pass


def legal_moves(hand: Cards, row: Cards, last_round: bool) -> tuple[Move, ...]:
    jokers = hand[Colour.JOKER]
    banks = [
        Bank(colour, count, added)
        for colour in COLOURS[1:]
        for count in range(1, hand[colour] + 1)
        for added in range(jokers + 1)
    ]
    banks += [Bank(Colour.JOKER, 0, alone) for alone in range(1, jokers + 1)]
    if last_round:
        return (*banks, Pass())
    room = HAND_LIMIT - sum(hand)
    return (*(Take(colour) for colour in COLOURS if 0 < row[colour] <= room), *banks)
