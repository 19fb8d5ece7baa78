"""The public side of a turn, in the form that the computer players think in."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kit.game import Seat
from games.twelve_days.rules.events import Played, cards_played, plays_in, winning
from games.twelve_days.rules.plays import DECK, NUMBERS, Cards, without
from games.twelve_days.rules.view import View


class Turn(NamedTuple):
    seat: Seat
    position: int  # in the trick; the leader's is 0
    lead: Cards | None
    best: int  # the card to match or beat
    winner: Seat  # of the trick so far
    sizes: tuple[int, ...]  # of the hands
    gifts: tuple[int, ...]


def present_turn(view: View) -> Turn:
    assert view.to_move is not None
    return _turn(view.to_move, view.trick, view.hand_sizes, view.gifts)


def past_turns(view: View) -> list[tuple[Turn, Played]]:
    """This deal's turns and what was done with them, the latest first."""
    plays = plays_in(view.history)
    sizes, turns = list(view.hand_sizes), []
    while plays:
        played = plays.pop()
        sizes[played.seat] += len(played.cards)
        trick = plays[len(plays) - len(plays) % len(sizes) :]
        turns.append((_turn(played.seat, trick, tuple(sizes), view.gifts), played))
    return turns


def unseen_cards(view: View) -> Cards:
    """The cards in other hands, and those not dealt."""
    return without(DECK, [*cards_played(view.history), *(view.hand or ())])


def _turn(
    seat: Seat, trick: Sequence[Played], sizes: tuple[int, ...], gifts: tuple[int, ...]
) -> Turn:
    if not trick:
        return Turn(seat, 0, None, NUMBERS[-1], seat, sizes, gifts)
    top = winning(trick)
    return Turn(seat, len(trick), trick[0].cards, top.cards[0], top.seat, sizes, gifts)
