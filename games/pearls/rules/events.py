"""What everyone at the table sees happen in Pearls."""

from dataclasses import dataclass

from games.kit.game import Seat
from games.pearls.rules.cards import Colour
from games.pearls.rules.moves import Bank


@dataclass(frozen=True)
class Took:
    seat: Seat
    colour: Colour
    count: int


@dataclass(frozen=True)
class Banked:
    seat: Seat
    bank: Bank
    necklace: int | None


@dataclass(frozen=True)
class Passed:
    seat: Seat


@dataclass(frozen=True)
class LastRoundBegan:
    seat: Seat
    pile_ran_out: bool


Event = Took | Banked | Passed | LastRoundBegan
