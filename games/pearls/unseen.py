"""The cards that a seat cannot see, and guesses at where they lie."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.pearls.cards import COLOURS, Cards, Colour, minus, plus
from games.pearls.packed import ONE_CARD, Packed, pack
from games.pearls.view import View

# Players seldom keep back part of a colour that they bank. Jokers they often do.
KEPT_COLOUR = 0.1
KEPT_JOKER = 0.4

# The order of the pile matters more than the hands, and hands met before cost less to judge.
PILES_A_DEAL = 8


class World(NamedTuple):
    """One way that the hidden cards may lie."""

    hands: Sequence[Packed]
    pile: Sequence[Packed]  # single cards, the top one last


def known_hands(view: View) -> list[Cards]:
    """The seat's own hand, and what it has seen of the others."""
    assert view.hand is not None
    return [view.hand if seat == view.seat else p.shown for seat, p in enumerate(view.players)]


def unseen(view: View) -> Cards:
    seen = view.row
    for known, player in zip(known_hands(view), view.players, strict=True):
        seen = plus(seen, plus(known, player.banked))
    return minus(view.deck, seen)


def shares(cards: Cards) -> tuple[float, ...]:
    """The chance of each colour, for one card drawn from these."""
    total = sum(cards) or 1
    return tuple(count / total for count in cards)


def worlds(view: View, rng: Random) -> Iterator[World]:
    """An endless run of worlds that agree with everything in the view."""
    counts = unseen(view)
    cards = [ONE_CARD[colour] for colour in COLOURS for _ in range(counts[colour])]
    players = [
        (pack(known), player.hand_size - sum(known), _plausibility(player.banked))
        for known, player in zip(known_hands(view), view.players, strict=True)
    ]
    random = rng.random
    while True:
        pile, hands = cards.copy(), []
        for hand, hidden, plausibility in players:
            while hidden:
                at = int(random() * len(pile))
                if random() < plausibility[pile[at]]:
                    hand += pile.pop(at)
                    hidden -= 1
            hands.append(hand)
        for _ in range(PILES_A_DEAL):
            yield World(hands, sorted(pile, key=lambda _: random()))  # quicker than `shuffle`


def _plausibility(banked: Cards) -> dict[Packed, float]:
    """How readily we believe that a player who banked these still holds a dealt card."""
    return {
        ONE_CARD[c]: (KEPT_JOKER if c is Colour.JOKER else KEPT_COLOUR) if banked[c] else 1.0
        for c in COLOURS
    }
