"""Cards as integers, for speed: four bits count each number, so playing is a subtraction."""

from collections.abc import Iterable

from games.twelve_days.plays import NUMBERS, Cards, Kind, kind_of

Packed = int
# A play's kind and lowest card, which are all that a trick cares about: 12 * kind + lowest.
Shape = int

NO_SHAPE: Shape = 0  # a pass, or a lead not yet made
SINGLES, SETS, STRAIGHTS = 0, 12, 24
ONES: Packed = 0x1111_1111_1111  # one card of each number


def pack(cards: Iterable[int]) -> Packed:
    return sum(1 << 4 * (card - 1) for card in cards)


def unpack(cards: Packed) -> Cards:
    """
    >>> unpack(pack((2, 2, 12)))
    (2, 2, 12)
    """
    return tuple(number for number in NUMBERS for _ in range(cards >> 4 * (number - 1) & 15))


def shape_of(play: Cards) -> Shape:
    kind = kind_of(play)
    if kind is None:
        return NO_SHAPE
    return {Kind.SINGLE: SINGLES, Kind.SET: SETS, Kind.STRAIGHT: STRAIGHTS}[kind] + play[0]


def answer_starts(hand: Packed, lead: Shape) -> Packed:
    """One card of each number that an answer to the lead can start with."""
    repeated = (hand >> 1 | hand >> 2 | hand >> 3) & ONES
    if lead > STRAIGHTS:
        held = hand & ONES | repeated
        return held & held >> 4 & (1 << 4 * (lead - STRAIGHTS)) - 1
    if lead > SETS:
        return repeated & (1 << 4 * (lead - SETS)) - 1
    return (hand & ONES | repeated) & (1 << 4 * lead) - 1


def legal_plays(hand: Packed, lead: Shape) -> list[tuple[Packed, int, Shape]]:
    """Every legal move but the pass: its cards, the lowest of them, and its shape."""
    plays = []
    for bar in (lead,) if lead else (SINGLES + 12, SETS + 12, STRAIGHTS + 12):
        starts = answer_starts(hand, bar)
        while starts:
            card = starts & -starts
            starts -= card
            lowest = (card.bit_length() + 3) >> 2
            if bar > STRAIGHTS:
                cards = card
                while hand & 15 * (card := card << 4):
                    cards += card
                    plays.append((cards, lowest, STRAIGHTS + lowest))
            elif bar > SETS:
                for cards in range(2 * card, (hand & 15 * card) + 1, card):
                    plays.append((cards, lowest, SETS + lowest))
            else:
                plays.append((card, lowest, SINGLES + lowest))
    return plays
