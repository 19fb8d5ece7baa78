"""True differences between two moves. In the facts, `other` is the second move's number."""

from collections.abc import Iterator
from typing import NamedTuple

from games.kit.game import Reason
from games.pearls.computer.features import within_reach
from games.pearls.computer.heuristic import longest_bank, with_group
from games.pearls.computer.hints import COLLECTING, END_IS_NEAR
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour, minus, worth
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View, necklace_for


class Effect(NamedTuple):
    """What a move leaves the mover with."""

    hand: Cards
    necklace: int  # won, or 0
    points: int  # banked, the necklace included
    reach: int  # the best necklace left that the hand could win next, or 0
    ends_game: bool


def contrast(view: View, move: Move, other: Move) -> Reason:
    return next(differences(view, move, other))


def differences(view: View, move: Move, other: Move) -> Iterator[Reason]:
    """The most telling first. Two moves never leave the same hand, so there is always one."""
    one, two = _effect(view, move), _effect(view, other)
    if view.last_turns:
        yield from _in_the_last_round(one, two)
    else:
        yield from _in_play(view, move, other, one, two)
    for colour in sorted(COLOURS, key=lambda colour: two.hand[colour] - one.hand[colour]):
        if one.hand[colour] != two.hand[colour]:
            facts = {"count": one.hand[colour], "other": two.hand[colour]}
            yield Reason("holds", {"colour": colour.id, **facts})


def _in_the_last_round(one: Effect, two: Effect) -> Iterator[Reason]:
    ahead = one.points - worth(one.hand) - (two.points - worth(two.hand))
    if ahead > 0:
        yield Reason("final-score", {"points": ahead})
    if ahead == 0 and sum(one.hand) > sum(two.hand):
        yield Reason("tie-break", {"count": sum(one.hand), "other": sum(two.hand)})


def _in_play(view: View, move: Move, other: Move, one: Effect, two: Effect) -> Iterator[Reason]:
    if one.necklace > two.necklace:
        yield Reason("necklace", {"necklace": one.necklace, "other": two.necklace})
    if one.ends_game != two.ends_game:
        yield Reason("ends-game" if one.ends_game else "plays-on")
    if one.reach > max(two.reach, two.necklace):
        yield Reason("reach", {"necklace": one.reach, "other": two.reach})
    if view.pile_size <= END_IS_NEAR * len(view.players) and worth(one.hand) < worth(two.hand):
        yield Reason("less-at-risk", {"points": worth(one.hand), "other": worth(two.hand)})
    if one.hand[Colour.JOKER] > two.hand[Colour.JOKER]:
        yield Reason("jokers", {"count": one.hand[Colour.JOKER], "other": two.hand[Colour.JOKER]})
    if isinstance(move, Take) and isinstance(other, Take):
        points, fewer = (view.row[take.colour] * VALUES[take.colour] for take in (move, other))
        if points > fewer:
            yield Reason("richer", {"points": points, "other": fewer})
    if isinstance(move, Take) and _next_player_wants(view, move.colour):
        yield Reason("denies", {"colour": move.colour.id})
    if isinstance(move, Bank) and one.points > two.points:
        yield Reason("banks-more", {"points": one.points, "other": two.points})
    if max(one.hand[1:]) > max(two.hand[1:]):
        yield Reason("longer", {"count": max(one.hand[1:]), "other": max(two.hand[1:])})
    if isinstance(move, Take) and isinstance(other, Bank) and VALUES[move.colour]:
        yield Reason("collects", {"points": view.row[move.colour] * VALUES[move.colour]})
    if _colours(one.hand) < _colours(two.hand):
        yield Reason("fewer-colours", {"count": _colours(one.hand), "other": _colours(two.hand)})
    if sum(one.hand) < sum(two.hand):
        room = {"count": HAND_LIMIT - sum(one.hand), "other": HAND_LIMIT - sum(two.hand)}
        yield Reason("room", room)


def _effect(view: View, move: Move) -> Effect:
    assert view.hand is not None
    hand, necklace, points, left = view.hand, 0, 0, list(view.necklaces)
    ends_game = False
    if isinstance(move, Take):
        hand = with_group(hand, move.colour, view.row[move.colour])
        ends_game = view.row[move.colour] >= view.pile_size
    elif isinstance(move, Bank):
        hand, necklace = minus(hand, move.cards), necklace_for(view, move)
        points = move.value + necklace
        if necklace:
            left.remove(necklace)
            ends_game = not left
    return Effect(hand, necklace, points, within_reach(left)[longest_bank(hand)], ends_game)


def _next_player_wants(view: View, colour: Colour) -> bool:
    assert view.seat is not None
    rival = view.players[(view.seat + 1) % len(view.players)]
    fits = rival.hand_size + view.row[colour] <= HAND_LIMIT
    return fits and rival.shown[colour] >= COLLECTING and view.row[colour] < view.pile_size


def _colours(hand: Cards) -> int:
    return sum(count > 0 for count in hand[1:])
