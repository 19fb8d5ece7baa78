"""Cards packed into one integer, four bits a colour: they add, subtract and hash in one step."""

from games.pearls.cards import COLOURS, Cards

Packed = int

ONE_CARD = tuple(1 << 4 * colour for colour in COLOURS)


def pack(cards: Cards) -> Packed:
    return sum(count * card for count, card in zip(cards, ONE_CARD, strict=True))


def unpack(cards: Packed) -> Cards:
    # Spelt out, because the search unpacks thousands of hands a move.
    return (
        cards & 15,
        cards >> 4 & 15,
        cards >> 8 & 15,
        cards >> 12 & 15,
        cards >> 16 & 15,
        cards >> 20 & 15,
        cards >> 24,
    )
