"""The cards that a seat cannot see."""

from games.pearls.rules.cards import Cards, minus, plus
from games.pearls.rules.view import View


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
