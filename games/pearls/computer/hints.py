"""Short, true reasons for a move. Each function lists what can be said, the most telling first."""

from collections.abc import Iterator

from games.kit.game import Reason
from games.pearls.computer.features import within_reach
from games.pearls.computer.heuristic import last_turn_gain, longest_bank, with_group
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, VALUES, Cards, Colour
from games.pearls.rules.moves import Bank, Move, Take
from games.pearls.rules.view import View, necklace_for

NEARLY = 2  # cards short of a necklace
COLLECTING = 2  # cards of one colour, seen to be taken
END_IS_NEAR = 3  # cards in the pile for each player


def explain(view: View, move: Move) -> Reason:
    assert view.hand is not None
    if isinstance(move, Take):
        return next(_for_taking(view, view.hand, move.colour))
    if isinstance(move, Bank):
        return next(_for_banking(view, view.hand, move))
    return Reason("keeps-cards" if _best_last_gain(view) else "nothing-to-gain")


def _for_taking(view: View, hand: Cards, colour: Colour) -> Iterator[Reason]:
    assert view.seat is not None
    count, best = view.row[colour], within_reach(view.necklaces)
    after = with_group(hand, colour, count)
    points = count * VALUES[colour]
    rival = view.players[(view.seat + 1) % len(view.players)]

    if (necklace := best[longest_bank(after)]) > best[longest_bank(hand)]:
        yield Reason("reaches", {"necklace": necklace})
    if count >= view.pile_size:
        yield Reason("ends-game")
    if colour is Colour.JOKER:
        yield Reason("jokers")
    length = after[colour] + after[Colour.JOKER]
    ahead = [size for size in view.necklaces if length < size <= length + NEARLY]
    if hand[colour] and ahead:
        yield Reason("builds", {"colour": colour.id, "necklace": min(ahead)})
    if rival.shown[colour] >= COLLECTING and rival.hand_size + count <= HAND_LIMIT:
        yield Reason("denies", {"colour": colour.id})
    if all(view.row[other] * VALUES[other] < points for other in COLOURS if other is not colour):
        yield Reason("richest", {"points": points})
    if hand[colour]:
        yield Reason("adds", {"colour": colour.id, "cards": after[colour]})
    yield Reason("starts", {"colour": colour.id, "points": points})


def _for_banking(view: View, hand: Cards, bank: Bank) -> Iterator[Reason]:
    room = HAND_LIMIT - sum(hand)
    if necklace := necklace_for(view, bank):
        yield Reason("necklace", {"necklace": necklace, "points": bank.value + necklace})
    if view.last_turns:
        if not bank.value:
            yield Reason("free-jokers")
        best = last_turn_gain(view, bank) == _best_last_gain(view)
        yield Reason("last-best" if best else "last-sheds", {"points": bank.value})
    if bank.value and view.pile_size <= END_IS_NEAR * len(view.players):
        yield Reason("end-near", {"points": bank.value})
    if any(room < count <= room + bank.size for count in view.row):
        yield Reason("makes-room")
    if bank.value:
        yield Reason("scores", {"points": bank.value})
    yield Reason("waits")


def _best_last_gain(view: View) -> int:
    return max((last_turn_gain(view, m) for m in view.legal if isinstance(m, Bank)), default=0)
