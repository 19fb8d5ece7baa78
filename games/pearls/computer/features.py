"""What the computers notice about a hand and a move. `weights` says how much each thing matters.

Squares and products are scaled down to about the size of the other features, for the fit.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from operator import mul
from typing import NamedTuple

from games.pearls.rules.cards import HAND_LIMIT, VALUES, Cards

# A game passes through stages, from the last (0) up, by the pile's cards for each player.
STAGE_ENDS = (1, 2, 3, 5, 8, 13)
STAGES = range(len(STAGE_ENDS) + 1)


def stage_of(pile_size: int, players: int) -> int:
    return bisect_left(STAGE_ENDS, pile_size / players)


def weigh(weights: Sequence[float], features: Sequence[float]) -> float:
    total: float = sum(map(mul, weights, features))
    return total


class Shape(NamedTuple):
    """A hand, whatever necklaces are left."""

    worth: int
    size: int
    crowding: float
    full: bool
    jokers: int
    any_joker: bool
    joker_glut: float
    colours: int
    colour_values: int
    longest: int
    second_longest: int
    richest: int
    second_richest: int
    bunching: float
    clutter: float  # cards that cannot leave with the longest colour, the worse in a big hand
    prospects: float  # the chance that an unseen card is of a colour held
    prospects_by_length: float


# The cards in the longest colour, the cards in the richest, and the jokers: four bits each.
Span = int


def shape_of(hand: Cards, chances: Sequence[float]) -> tuple[Shape, Span]:
    size = jokers = hand[0]
    worth = colours = colour_values = squares = 0
    longest = second_longest = richest = second_richest = richest_length = 0
    prospects = by_length = 0.0
    for colour in range(1, len(hand)):
        if count := hand[colour]:
            value = count * VALUES[colour]
            worth += value
            size += count
            colours += 1
            colour_values += VALUES[colour]
            squares += count * count
            prospects += chances[colour]
            by_length += chances[colour] * count
            if count > longest:
                longest, second_longest = count, longest
            elif count > second_longest:
                second_longest = count
            if value > richest:
                richest, second_richest, richest_length = value, richest, count
            elif value > second_richest:
                second_richest = value
    return Shape(
        worth,
        size,
        size * size / 10,
        size == HAND_LIMIT,
        jokers,
        jokers > 0,
        jokers * jokers / 5,
        colours,
        colour_values,
        longest,
        second_longest,
        richest,
        second_richest,
        squares / 5,
        (size - longest - jokers) * size / 10,
        prospects * 5,
        by_length * 5,
    ), longest << 8 | richest_length << 4 | jokers


def within_reach(necklaces: Collection[int]) -> tuple[int, ...]:
    """For each number of cards, the best necklace that so many or fewer would win, or 0."""
    best = [0]
    for cards in range(1, 2 * HAND_LIMIT):
        best.append(cards if cards in necklaces else best[-1])
    return tuple(best)


class Reach(NamedTuple):
    """The best necklace that a hand could win."""

    now: int
    with_a_card_more: int
    with_two_more: int
    without_jokers: int
    by_richest: int


def reach_of(span: Span, best: Sequence[int]) -> Reach:
    longest, richest, jokers = span >> 8, span >> 4 & 15, span & 15
    most = longest + jokers
    return Reach(best[most], best[most + 1], best[most + 2], best[longest], best[richest + jokers])


class Taking(NamedTuple):
    taken: int = 0
    big_take: float = 0
    ends_game: bool = False


def taking(count: int, pile_size: int) -> Taking:
    return Taking(count, count * count / 3, count >= pile_size)


class Banking(NamedTuple):
    banks: bool = False
    banked: int = 0
    wins_necklace: bool = False
    necklace: int = 0


def banking(value: int, necklace: int) -> Banking:
    return Banking(True, value, necklace > 0, necklace)


class Surroundings(NamedTuple):
    """What a move does to the row and to the rival: the player who moves next."""

    last_turn_score: int  # what the hand will add to the score, if this move ends the game
    last_of_its_size: bool  # the necklace won
    rival_reach_cut: int
    denied_cards: int
    denied_value: int
    denied_match: int  # the rival's cards of the colour taken
    denied_reach: int
    rival_room: float  # on a take, which turns up fresh cards
    fresh_for_rival: float
    left_for_rival: int  # the best group that stays in the row
    left_for_me: int
    matches_left: int


FEATURES = Shape._fields + Reach._fields + Taking._fields + Banking._fields + Surroundings._fields
