"""The merits by which two moves differ. `python -m benchmarks.reasons` fits their weights."""

from collections.abc import Callable, Iterator

from games.kit.merits import SURE_GAIN, Merit
from games.pearls.computer.features import Effect, effect_of, longest_bank
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour, worth
from games.pearls.rules.moves import Move, Take
from games.pearls.rules.view import View

COLLECTING = 2  # cards of one colour, seen to be taken
END_IS_NEAR = 3  # cards in the pile for each player


def merits(view: View, move: Move, other: Move) -> Iterator[Merit[Move]]:
    """Those that have a bearing on this choice."""
    effects = {each: effect_of(view, each) for each in (move, other)}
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
    yield merit("richer", lambda e: max(0, worth(e.hand) - worth(view.own_hand)), 3)
    yield merit("jokers", lambda e: e.hand[Colour.JOKER], 2)
    if _reach(one) > two.necklace:
        yield merit("reach", _reach, 0.8)
    if _reach(one) <= max(_reach(two), two.necklace):  # else the merit "reach" is the better reason
        yield merit("longer", lambda e: max(e.hand[1:]), 1)
    if one.necklace == two.necklace:
        yield merit("banks-more", lambda e: e.points, 0.5)
    if view.pile_size <= END_IS_NEAR * len(view.players) and _spare(one.hand) < _spare(two.hand):
        yield merit("less-at-risk", lambda e: worth(e.hand), -0.5)
    if isinstance(move, Take) and _next_player_wants(view, move.colour):
        yield Merit("denies", lambda m: m == move, 1, {"colour": move.colour.id})
    if any(one.hand[1:]):
        yield merit("fewer-colours", lambda e: sum(count > 0 for count in e.hand[1:]), -6)


def _reach(effect: Effect) -> int:
    """The best necklace left that the hand could win next, or 0."""
    return effect.best[longest_bank(effect.hand)]


def _final_gain(effect: Effect) -> int:
    return effect.points - worth(effect.hand)


def _spare(hand: Cards) -> int:
    """The points that one bank cannot take out of the hand."""
    return worth(hand) - max(hand[colour] * VALUES[colour] for colour in COLOURS)


def _next_player_wants(view: View, colour: Colour) -> bool:
    rival = view.from_me[1]
    fits = rival.hand_size + view.row[colour] <= HAND_LIMIT
    return fits and rival.shown[colour] >= COLLECTING and view.row[colour] < view.pile_size
