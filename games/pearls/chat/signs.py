"""The cards of Pearls as emoji: the shapes that they carry in the pictures."""

from functools import lru_cache

from games.pearls.rules.cards import Cards, Colour, held

SIGNS = ("🌈", "⭐", "❤️", "🍀", "💧", "💎", "👑")  # indexed by `Colour`
BANK = "💰"
MOST_LAID_OUT = 5  # more signs than that are hard to count at a glance


def some(count: int, colour: Colour) -> str:
    return f"{count}{SIGNS[colour]}"


@lru_cache(1024)
def listed(cards: Cards) -> str:
    return " ".join(some(cards[colour], colour) for colour in held(cards))


@lru_cache(1024)
def laid(cards: Cards) -> str:
    """A sign for each card, for those who cannot read yet."""
    if sum(cards) > MOST_LAID_OUT:
        return listed(cards)
    return "".join(SIGNS[colour] * cards[colour] for colour in held(cards))


def signed(points: int) -> str:
    return str(points).replace("-", "−")
