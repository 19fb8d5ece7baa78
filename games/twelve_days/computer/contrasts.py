"""The merits by which two moves differ. `python -m benchmarks.reasons` fits their weights."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from games.kit.merits import SURE_GAIN, Merit
from games.twelve_days.computer.turns import unseen_cards
from games.twelve_days.rules.plays import Cards, Kind, kind_of, legal_plays, plays_of, without
from games.twelve_days.rules.view import View

STRONG = 2  # saving a higher card than this gains nothing that can be measured
NEARLY_OUT = 4  # cards


def merits(view: View, move: Cards, other: Cards) -> Iterator[Merit[Cards]]:
    """Those that have a bearing on this choice."""
    hand, to_come = view.hand or (), _sizes_to_come(view)
    rest = {each: without(hand, each) for each in (move, other)}
    if not all(rest.values()):  # the deal ends, so nothing else about the hand counts
        yield Merit("goes-out", lambda m: not rest[m], SURE_GAIN)
        return

    yield Merit("unbeatable" if to_come else "wins-trick", lambda m: _sure_to_win(view, m), 3)
    if to_come and view.trick and move and move[0] <= STRONG and not _sure_to_win(view, move):
        yield Merit("claims-trick", lambda m: view.is_on_top(m), 3)
    if to_come and view.is_on_top(other) and kind_of(move) is kind_of(other):
        yield Merit("stronger", lambda m: m[0], -0.3)
    if not view.trick and 1 in to_come:
        yield Merit("shuts-out", lambda m: len(m) > 1, 3)
    if _gift_at_risk(view):
        most = max(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        yield Merit("protects-gift", lambda m: len(rest[m]) < most, 4)

    # Plays are saved either way. A long group that would be broken is easier to see.
    plays: Merit[Cards] = Merit("fewer-plays", lambda m: fewest_plays(rest[m]), -2.5)
    group = _broken_by(other, hand, rest[move]) if plays.lead(move, other) > 0 else ()
    if len(group) > len(move):
        name = "keeps-set" if kind_of(group) is Kind.SET else "keeps-straight"
        yield replace(plays, name=name, facts={"low": group[0], "high": group[-1]})
    else:
        yield plays
    if (strongest := rest[move][0]) <= STRONG:
        yield Merit("keeps-strong", lambda m: strongest in rest[m], 3, {"card": strongest})
    if move and other and other[-1] < move[0]:
        yield Merit("sheds-weaker", lambda m: m[0], 0.3)


@lru_cache(1024)
def fewest_plays(hand: Cards) -> int:
    """How many plays it takes to shed the hand, if every one of them could be led.

    >>> fewest_plays((3, 4, 5, 5, 5, 9))
    3
    """
    if not hand:
        return 0
    with_lowest = (play for play in legal_plays(hand, None) if play[0] == hand[0])
    # Playing part of a set is never quicker, unless the rest goes into straights, which are tried
    # anyway.
    useful = (p for p in with_lowest if p[0] != p[-1] or len(p) == hand.count(hand[0]))
    return 1 + min(fewest_plays(without(hand, play)) for play in useful)


def _broken_by(play: Cards, hand: Cards, kept: Cards) -> Cards:
    """The longest set or straight worth keeping in `kept` that the play takes a part of.

    A play that belongs to a quickest way of shedding the hand breaks nothing: it uses its cards.
    """
    if not play or _is_on_the_way(play, hand):
        return ()
    groups = plays_of(kept, Kind.STRAIGHT) + plays_of(kept, Kind.SET)
    broken = (g for g in groups if without(g, without(hand, play)) and without(g, play))
    return max((g for g in broken if _is_on_the_way(g, kept)), key=len, default=())


def _is_on_the_way(play: Cards, hand: Cards) -> bool:
    return fewest_plays(without(hand, play)) < fewest_plays(hand)


def _sure_to_win(view: View, move: Cards) -> bool:
    if not view.is_on_top(move):
        return False
    longest = max(_sizes_to_come(view), default=0)
    return not any(0 < len(play) <= longest for play in legal_plays(unseen_cards(view), move))


def _sizes_to_come(view: View) -> list[int]:
    """The hands of those who play after the mover in this trick."""
    assert view.seat is not None
    players = len(view.hand_sizes)
    steps = range(1, players - len(view.trick))
    return [view.hand_sizes[(view.seat + step) % players] for step in steps]


def _gift_at_risk(view: View) -> bool:
    assert view.seat is not None
    return view.gifts[view.seat] > 0 and min(view.hand_sizes) <= NEARLY_OUT
