"""True differences between two moves. In the facts, `other` is the second move's number."""

from collections.abc import Iterator

from games.kit.game import Reason
from games.twelve_days.computer.hints import STRONG, can_be_beaten, groups_in
from games.twelve_days.rules.plays import NUMBERS, Cards, Kind, kind_of, legal_plays, without
from games.twelve_days.rules.view import View, is_on_top


def contrast(view: View, move: Cards, other: Cards) -> Reason:
    return next(differences(view, move, other))


def differences(view: View, move: Cards, other: Cards) -> Iterator[Reason]:
    """The most telling first. Two moves never leave the same hand, so there is always one."""
    rest, other_rest = without(view.hand or (), move), without(view.hand or (), other)
    if not rest:
        yield Reason("goes-out")
    if _sure_to_win(view, move) and not _sure_to_win(view, other):
        yield Reason("sure-trick")
    if 0 < (plays := fewest_plays(rest)) < (more := fewest_plays(other_rest)):
        yield Reason("fewer-plays", {"count": plays, "other": more})
    if is_on_top(view, move) and not is_on_top(view, other):
        yield Reason("claims-trick")
    if rest and other_rest and rest[0] <= STRONG and rest[0] < other_rest[0]:
        yield Reason("keeps-strong", {"card": rest[0]})
    if len(rest) < len(other_rest):
        yield Reason("fewer-cards", {"count": len(rest), "other": len(other_rest)})
    if is_on_top(view, other) and kind_of(move) is kind_of(other) and move[0] < other[0]:
        yield Reason("stronger", {"card": move[0], "other": other[0]})
    for group in sorted(groups_in(rest), key=len, reverse=True):
        if without(group, other_rest):
            if kind_of(group) is Kind.SET:
                yield Reason("keeps-set", {"card": group[0], "count": len(group)})
            else:
                yield Reason("keeps-straight", {"low": group[0], "high": group[-1]})
    for card in NUMBERS:
        if rest.count(card) > other_rest.count(card):
            yield Reason("keeps-card", {"card": card})


def fewest_plays(hand: Cards) -> int:
    """How many plays it takes to shed the hand, if every one of them could be led.

    >>> fewest_plays((3, 4, 5, 5, 5, 9))
    3
    """
    if not hand:
        return 0
    with_lowest = (play for play in legal_plays(hand, None) if play[0] == hand[0])
    # Part of a set never beats the whole, unless straights take the rest, and those come first.
    useful = (p for p in with_lowest if p[0] != p[-1] or len(p) == hand.count(hand[0]))
    return 1 + min(fewest_plays(without(hand, play)) for play in useful)


def _sure_to_win(view: View, move: Cards) -> bool:
    return is_on_top(view, move) and not can_be_beaten(view, move)
