"""What the computers notice about a hand and a move. `weights` says how much each thing matters.

Squares and products are scaled down to about the size of the other features, for the fit.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from typing import NamedTuple

from games.kit.entries import replaced
from games.pearls.rules.cards import HAND_LIMIT, VALUES, Cards, Colour, minus, plus, worth
from games.pearls.rules.moves import Bank, Move, Pass, Take
from games.pearls.rules.view import View

Features = dict[str, float]
Span = tuple[int, int, int]  # the cards in the longest colour, those in the richest, the jokers

# A game passes through stages, from the last (0) up, by the pile's cards for each player.
STAGE_ENDS = (1, 2, 3, 5, 8, 13)


def stage_of(pile_size: int, players: int) -> int:
    return bisect_left(STAGE_ENDS, pile_size / players)


def shape_of(hand: Cards) -> Features:
    """A hand, whatever necklaces are left."""
    size, jokers, pearls = sum(hand), hand[Colour.JOKER], hand[1:]
    lengths, worths = sorted(pearls), sorted(map(mul, hand, VALUES))
    return {
        "worth": sum(worths),
        "size": size,
        "crowding": size * size / 10,
        "full": size == HAND_LIMIT,
        "jokers": jokers,
        "any_joker": jokers > 0,
        "joker_glut": jokers * jokers / 5,
        "colours": len(pearls) - pearls.count(0),
        "colour_values": sum(compress(VALUES, hand)),
        "longest": lengths[-1],
        "second_longest": lengths[-2],
        "richest": worths[-1],
        "second_richest": worths[-2],
        "bunching": sum(map(mul, pearls, pearls)) / 5,
        # Cards that cannot leave with the longest colour, which are worse in a big hand.
        "clutter": (size - lengths[-1] - jokers) * size / 10,
    }


def span_of(hand: Cards) -> Span:
    worths = list(map(mul, hand[1:], VALUES[1:]))
    return max(hand[1:]), hand[1 + worths.index(max(worths))], hand[Colour.JOKER]


def reach_of(span: Span, best: Sequence[int]) -> Features:
    """The best necklace that a hand could win. `best` is from `within_reach`."""
    longest, richest, jokers = span
    return {
        "now": best[longest + jokers],
        "with_a_card_more": best[longest + jokers + 1],
        "with_two_more": best[longest + jokers + 2],
        "without_jokers": best[longest],
        "by_richest": best[richest + jokers],
    }


@cache
def within_reach(necklaces: tuple[int, ...]) -> tuple[int, ...]:
    """For each number of cards, the best necklace that so many or fewer would win, or 0."""
    best = [0]
    for cards in range(1, 2 * HAND_LIMIT):
        best.append(cards if cards in necklaces else best[-1])
    return tuple(best)


def longest_bank(hand: Cards) -> int:
    return hand[Colour.JOKER] + max(hand[1:])


def known_hands(view: View) -> list[Cards]:
    """The seat's own hand, and what it has seen of the others."""
    return [view.own_hand if seat == view.seat else p.shown for seat, p in enumerate(view.players)]


def unseen(view: View) -> Cards:
    seen = view.row
    for known, player in zip(known_hands(view), view.players, strict=True):
        seen = plus(seen, plus(known, player.banked))
    return minus(view.deck, seen)


class Effect(NamedTuple):
    """What a move leaves the mover with."""

    hand: Cards
    best: Sequence[int]  # `within_reach`, of the necklaces that are left
    ends_game: bool = False
    taken: int = 0  # cards
    necklace: int = 0  # won
    points: int = 0  # banked, the necklace included


def effect_of(view: View, move: Move) -> Effect:
    hand, best = view.own_hand, within_reach(view.necklaces)
    match move:
        case Take(colour):
            taken = view.row[colour]
            return Effect(_with_more(hand, colour, taken), best, taken >= view.pile_size, taken)
        case Bank():
            won, left = view.necklace_for(move), list(view.necklaces)
            if won:
                left.remove(won)
                best = within_reach(tuple(left))
            return Effect(minus(hand, move.cards), best, not left, 0, won, view.gain(move))
        case Pass():
            return Effect(hand, best)


class Observer:
    """Reads the features of moves from one view. The rival is the player who moves next."""

    def __init__(self, view: View) -> None:
        self._view, self._best = view, within_reach(view.necklaces)
        cards, rival = unseen(view), view.from_me[1]
        self._chances = [count / (sum(cards) or 1) for count in cards[1:]]
        self._rival, self._rival_room = rival.shown, HAND_LIMIT - rival.hand_size

    def features(self, move: Move) -> Features:
        assert not isinstance(move, Pass)
        effect = effect_of(self._view, move)
        hand, _, ends_game, taken, won, points = effect
        return {
            **shape_of(hand),
            # The chance that an unseen card is of a colour held.
            "prospects": sum(compress(self._chances, hand[1:])) * 5,
            "prospects_by_length": sum(map(mul, self._chances, hand[1:])) * 5,
            **reach_of(span_of(hand), self._best),
            "taken": taken,
            "big_take": taken * taken / 3,
            "ends_game": ends_game and taken > 0,
            "banks": not taken,
            "banked": points - won,
            "wins_necklace": won > 0,
            "necklace": won,
            "last_turn_score": _last_turn_score(hand, effect.best) if ends_game else 0,
            "last_of_its_size": self._view.necklaces.count(won) == 1,
            **self._for_the_rival(effect, move.colour),
            **self._left_in_row(hand, move.colour if taken else None),
        }

    def _for_the_rival(self, effect: Effect, colour: Colour) -> Features:
        rival, room, taken = self._rival, self._rival_room, effect.taken
        reach, denied = self._best[longest_bank(rival)], taken if taken <= room else 0
        return {
            "rival_reach_cut": reach - effect.best[longest_bank(rival)],
            "denied_cards": denied,
            "denied_value": denied * VALUES[colour],
            "denied_match": rival[colour] if denied else 0,
            "denied_reach": self._best[longest_bank(_with_more(rival, colour, denied))] - reach,
            "rival_room": room / 3 if taken else 0,  # a take turns up fresh cards
            "fresh_for_rival": taken * room / 3,
        }

    def _left_in_row(self, hand: Cards, taken: Colour | None) -> Features:
        """The best group that stays there for each of the two, and how many match the hand."""
        room = HAND_LIMIT - sum(hand)
        for_rival = for_me = matches = 0
        for colour, count in enumerate(self._view.row):
            if count and colour != taken:
                appeal = count * (2 + (VALUES[colour] or 1))
                if count <= self._rival_room:
                    for_rival = max(for_rival, appeal + self._rival[colour])
                if count <= room:
                    for_me = max(for_me, appeal + hand[colour])
                    matches += hand[colour] > 0
        return {"left_for_rival": for_rival, "left_for_me": for_me, "matches_left": matches}


def _with_more(hand: Cards, colour: Colour, count: int) -> Cards:
    return replaced(hand, colour, hand[colour] + count)


def _last_turn_score(hand: Cards, best: Sequence[int]) -> int:
    """What the hand will add to the score, with one bank left to make."""
    jokers, colours = hand[Colour.JOKER], range(1, len(hand))
    return max(2 * hand[c] * VALUES[c] + best[hand[c] + jokers] for c in colours) - worth(hand)
