"""What everyone at the table sees happen in 12 Days of Christmas."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.kit.game import Seat
from games.twelve_days.rules.plays import Cards


@dataclass(frozen=True)
class Played:
    """A lead, an answer, or with no cards, a pass."""

    seat: Seat
    cards: Cards
    led: bool = False
    forced: bool = False  # a pass with no answer in hand; a view hides it unless passes are quick


@dataclass(frozen=True)
class TrickWon:
    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class WentOut:
    seat: Seat
    caught: tuple[Seat, ...]  # those left with the most cards
    cards_left: int  # how many each of them held
    givers: tuple[Seat, ...]  # those of them who had a gift to give


Event = Played | TrickWon | WentOut


def winning(trick: Sequence[Played]) -> Played:
    """The play that leads the trick so far: the lowest card, and of equals, the later."""
    return min((play for play in reversed(trick) if play.cards), key=lambda play: play.cards[0])


def plays_in(events: Sequence[Event]) -> list[Played]:
    return [event for event in events if isinstance(event, Played)]


def cards_played(events: Sequence[Event]) -> list[int]:
    return [card for played in plays_in(events) for card in played.cards]


def deal_ends(events: Sequence[object]) -> list[tuple[Cards, WentOut]]:
    """Each with the play that ended it."""
    return [
        (play.cards, out)
        for play, out in pairwise(events)
        if isinstance(out, WentOut) and isinstance(play, Played)
    ]
