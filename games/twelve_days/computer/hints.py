"""Short, true reasons for a move. They rest on the view alone, so they give nothing away."""

from games.kit.game import Reason
from games.twelve_days.computer.turns import unseen_cards
from games.twelve_days.rules.plays import PASS, Cards, Kind, kind_of, legal_plays, plays_of, without
from games.twelve_days.rules.view import View, is_on_top

STRONG = 4  # a card this low often wins a trick
MANY = 3


def explain(view: View, move: Cards) -> Reason:
    """The most telling of the things that are true of the move."""
    hand = view.hand or ()
    if move == PASS:
        return _for_passing(hand, [play for play in view.legal if play != PASS])
    rest = without(hand, move)
    if not rest:
        return Reason("goes-out")

    on_top = is_on_top(view, move)
    one_play_left = kind_of(rest) is not None
    if on_top and not can_be_beaten(view, move):
        if one_play_left:
            return Reason("wins-then-one-play")
        return Reason("unbeatable" if sizes_to_come(view) else "wins-trick")
    if one_play_left:
        return Reason("one-play-left", {"count": len(rest)})
    if not view.trick and len(move) > 1 and 1 in sizes_to_come(view):
        return Reason("shuts-out")
    if _protects_gift(view, len(rest)):
        return Reason("protects-gift")
    if len(move) >= MANY:
        return Reason("sheds", {"count": len(move)})
    if on_top and (view.trick or move[0] <= STRONG):
        return Reason("fights-for-lead")
    if len(move) == 1 and not any(move[0] in group for group in groups_in(hand)):
        return Reason("sheds-loner")
    if rest[0] <= STRONG and rest[0] < move[0]:
        return Reason("keeps-strong", {"card": rest[0]})
    return Reason("sheds", {"count": len(move)})


def _for_passing(hand: Cards, answers: list[Cards]) -> Reason:
    if not answers:
        return Reason("no-answer")
    for group in sorted(groups_in(hand), key=len, reverse=True):
        breaks_it = (without(group, without(hand, answer)) for answer in answers)
        if all(breaks_it) and all(without(group, answer) for answer in answers):
            if kind_of(group) is Kind.SET:
                return Reason("keeps-set", {"card": group[0]})
            return Reason("keeps-straight", {"low": group[0], "high": group[-1]})
    return Reason("saves", {"card": max(answer[0] for answer in answers)})


def groups_in(hand: Cards) -> list[Cards]:
    return plays_of(hand, Kind.STRAIGHT) + plays_of(hand, Kind.SET)


def sizes_to_come(view: View) -> list[int]:
    """The hands of those who play after the mover in this trick."""
    assert view.seat is not None
    players = len(view.hand_sizes)
    steps = range(1, players - len(view.trick))
    return [view.hand_sizes[(view.seat + step) % players] for step in steps]


def can_be_beaten(view: View, move: Cards) -> bool:
    longest = max(sizes_to_come(view), default=0)
    return any(0 < len(play) <= longest for play in legal_plays(unseen_cards(view), move))


def _protects_gift(view: View, cards_left: int) -> bool:
    assert view.seat is not None
    most = max(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    # Early in a deal any play would do that, and nobody is about to go out.
    pressing = min(view.hand_sizes) <= 4
    return (
        pressing and view.gifts[view.seat] > 0 and cards_left < most <= view.hand_sizes[view.seat]
    )
