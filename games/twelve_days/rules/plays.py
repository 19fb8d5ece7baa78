"""The cards of 12 Days of Christmas, and what may be played with them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

# Card numbers, ascending: a hand, or a play. The empty play is a pass.
Cards = tuple[int, ...]

NUMBERS = range(1, 13)
DECK: Cards = tuple(number for number in NUMBERS for _ in range(number))
PASS: Cards = ()
MOST_SPELLED = 5


class Kind(StrEnum):
    SINGLE = "single"
    SET = "set"
    STRAIGHT = "straight"


def hand_size(players: int) -> int:
    return min(12, len(DECK) // players)


@lru_cache(512)
def kind_of(cards: Cards) -> Kind | None:
    if len(cards) < 2:
        return Kind.SINGLE if cards else None
    if cards[0] == cards[-1]:
        return Kind.SET
    return Kind.STRAIGHT if cards == tuple(range(cards[0], cards[0] + len(cards))) else None


def without(hand: Cards, cards: Iterable[int]) -> Cards:
    rest = list(hand)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def plays_of(hand: Cards, kind: Kind) -> list[Cards]:
    held = {number: hand.count(number) for number in hand}
    if kind is Kind.SINGLE:
        return [(number,) for number in held]
    if kind is Kind.SET:
        return [(number,) * size for number in held for size in range(2, held[number] + 1)]
    straights = []
    for lowest in held:
        highest = lowest + 1
        while highest in held:
            straights.append(tuple(range(lowest, highest + 1)))
            highest += 1
    return straights


@lru_cache(1024)
def legal_plays(hand: Cards, lead: Cards | None) -> tuple[Cards, ...]:
    """Every lead if nothing has been led; else every answer, and the pass.

    >>> legal_plays((2, 3, 9, 10), lead=(5, 6, 7))
    ((2, 3), ())
    """
    if lead is None:
        return tuple(play for kind in Kind for play in plays_of(hand, kind))
    kind = kind_of(lead)
    assert kind is not None
    return (*(play for play in plays_of(hand, kind) if play[0] <= lead[0]), PASS)


def spelled(play: Cards, most: int = MOST_SPELLED) -> str:
    """Card by card, unless that is long. With a hyphen, "12-12" would read as a football score.

    >>> spelled((12, 12)), spelled((3, 4, 5, 6, 7, 8)), spelled((9,) * 6)
    ('12, 12', '3…8', '9 ×6')
    """
    if len(play) <= most:
        return ", ".join(map(str, play))
    return f"{play[0]} ×{len(play)}" if play[0] == play[-1] else f"{play[0]}…{play[-1]}"
