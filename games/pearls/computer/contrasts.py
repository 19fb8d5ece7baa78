"""The merits by which two moves differ. `python -m benchmarks.reasons` fits their weights."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.kit.game import Reason
from games.kit.merits import SURE_GAIN, Merit, weightiest
from games.pearls.computer.features import within_reach
from games.pearls.computer.heuristic import longest_bank, with_group
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour, minus, worth
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View, necklace_for

COLLECTING = 2  # cards of one colour, seen to be taken
END_IS_NEAR = 3  # cards in the pile for each player


class Effect(NamedTuple):
    """What a move leaves the mover with."""

    hand: Cards
    taken: int  # points' worth, from the row
    necklace: int  # won, or 0
    points: int  # banked, the necklace included
    reach: int  # the best necklace left that the hand could win next, or 0
    ends_game: bool


def contrast(view: View, move: Move, other: Move) -> Reason | None:
    return weightiest(merits(view, move, other), move, other)


def merits(view: View, move: Move, other: Move) -> Iterator[Merit[Move]]:
    """Those that have a bearing on this choice."""
    effects = {each: _effect(view, each) for each in (move, other)}
    one, two = effects[move], effects[other]

    def merit(name: str, measure: Callable[[Effect], int], weight: float) -> Merit[Move]:
        return Merit(name, lambda each: measure(effects[each]), weight)

    if view.last_turns:
        gain = _final_gain(one) - _final_gain(two)
        yield Merit("final-score", lambda m: _final_gain(effects[m]), SURE_GAIN, {"points": gain})
        if not gain:
            yield merit("tie-break", lambda e: sum(e.hand), 1)
        return

    yield merit("necklace", lambda e: e.necklace, 3)
    # Either can be right, depending on who is ahead, so these two weights are chosen, not fitted.
    yield merit("ends-game", lambda e: e.ends_game, 6)
    yield merit("plays-on", lambda e: not e.ends_game, 6)
    yield merit("richer", lambda e: e.taken, 3)
    yield merit("jokers", lambda e: e.hand[Colour.JOKER], 2)
    if one.reach > two.necklace:
        yield merit("reach", lambda e: e.reach, 0.8)
    if one.reach <= max(two.reach, two.necklace):  # else the merit "reach" is the better reason
        yield merit("longer", lambda e: max(e.hand[1:]), 1)
    if one.necklace == two.necklace:
        yield merit("banks-more", lambda e: e.points, 0.5)
    if view.pile_size <= END_IS_NEAR * len(view.players) and _spare(one.hand) < _spare(two.hand):
        yield merit("less-at-risk", lambda e: worth(e.hand), -0.5)
    if isinstance(move, Take) and _next_player_wants(view, move.colour):
        yield Merit("denies", lambda m: m == move, 1, {"colour": move.colour.id})
    if any(one.hand[1:]):
        yield merit("fewer-colours", lambda e: sum(count > 0 for count in e.hand[1:]), -6)


def _effect(view: View, move: Move) -> Effect:
    assert view.hand is not None
    hand, taken, necklace, points, left = view.hand, 0, 0, 0, list(view.necklaces)
    ends_game = False
    if isinstance(move, Take):
        count = view.row[move.colour]
        hand, taken = with_group(hand, move.colour, count), count * VALUES[move.colour]
        ends_game = count >= view.pile_size
    elif isinstance(move, Bank):
        hand, necklace = minus(hand, move.cards), necklace_for(view, move)
        points = move.value + necklace
        if necklace:
            left.remove(necklace)
            ends_game = not left
    return Effect(hand, taken, necklace, points, within_reach(left)[longest_bank(hand)], ends_game)


def _final_gain(effect: Effect) -> int:
    return effect.points - worth(effect.hand)


def _spare(hand: Cards) -> int:
    """The points that one bank cannot take out of the hand."""
    return worth(hand) - max(hand[colour] * VALUES[colour] for colour in COLOURS)


def _next_player_wants(view: View, colour: Colour) -> bool:
    assert view.seat is not None
    rival = view.players[(view.seat + 1) % len(view.players)]
    fits = rival.hand_size + view.row[colour] <= HAND_LIMIT
    return fits and rival.shown[colour] >= COLLECTING and view.row[colour] < view.pile_size
