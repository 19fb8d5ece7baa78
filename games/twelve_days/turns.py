"""The public side of a turn, in the form that the computer players think in."""

from collections.abc import Sequence
from typing import NamedTuple

from games.protocol import Seat
from games.twelve_days.events import Played, winning
from games.twelve_days.packed import NO_SHAPE, Packed, Shape, pack, shape_of
from games.twelve_days.plays import DECK
from games.twelve_days.view import View


class Turn(NamedTuple):
    seat: Seat
    position: int  # in the trick; the leader's is 0
    lead: Shape
    best: int  # the card to match or beat
    winner: Seat  # of the trick so far
    sizes: int  # of the hands, four bits a seat


def present_turn(view: View) -> Turn:
    assert view.to_move is not None
    return _turn(view.to_move, view.trick, view.hand_sizes)


def past_turns(view: View) -> list[tuple[Turn, Played]]:
    """This deal's turns and what was done with them, the latest first."""
    plays = [event for event in view.history if isinstance(event, Played)]
    sizes, turns = list(view.hand_sizes), []
    while plays:
        played = plays.pop()
        sizes[played.seat] += len(played.cards)
        trick = plays[len(plays) - len(plays) % len(sizes) :]
        turns.append((_turn(played.seat, trick, sizes), played))
    return turns


def unseen_cards(view: View) -> Packed:
    """The cards in other hands, and those not dealt."""
    played = sum(pack(event.cards) for event in view.history if isinstance(event, Played))
    return pack(DECK) - played - pack(view.hand or ())


def _turn(seat: Seat, trick: Sequence[Played], hand_sizes: Sequence[int]) -> Turn:
    sizes = sum(size << 4 * holder for holder, size in enumerate(hand_sizes))
    if not trick:
        return Turn(seat, 0, NO_SHAPE, 12, seat, sizes)
    top = winning(trick)
    return Turn(seat, len(trick), shape_of(trick[0].cards), top.cards[0], top.seat, sizes)
