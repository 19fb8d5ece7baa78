"""What one seat, or a bystander, may know of a game of 12 Days of Christmas."""

from dataclasses import dataclass, replace
from typing import TypeVar

from games.kit.game import Seat
from games.twelve_days import rules
from games.twelve_days.rules.events import Event, Played, winning
from games.twelve_days.rules.plays import Cards

AnEvent = TypeVar("AnEvent", bound=Event)


@dataclass(frozen=True)
class View:
    seat: Seat | None
    hand: Cards | None
    legal: tuple[Cards, ...]  # empty unless this seat is to move
    to_move: Seat | None
    hand_sizes: tuple[int, ...]
    gifts: tuple[int, ...]
    supply: int
    deals: int
    trick: tuple[Played, ...]
    history: tuple[Event, ...]
    previous_end: tuple[Event, ...]
    quick_passes: bool
    news: tuple[Event, ...] = ()  # from this seat's last choice on; for a bystander, the latest


def is_on_top(view: View, play: Cards) -> bool:
    """Whether the play would be the best of the trick so far. A lead always is."""
    return bool(play) and (not view.trick or play[0] <= winning(view.trick).cards[0])


def takes_lead(view: View, play: Cards) -> bool:
    """The same, for an answer alone."""
    return bool(view.trick) and is_on_top(view, play)


def view(state: rules.State, seat: Seat | None, quick_passes: bool) -> View:
    def seen(events: tuple[AnEvent, ...]) -> tuple[AnEvent, ...]:
        return events if quick_passes else tuple(map(_without_tell, events))

    return View(
        seat=seat,
        hand=None if seat is None else state.hands[seat],
        legal=rules.legal(state) if seat == state.to_move else (),
        to_move=state.to_move,
        hand_sizes=tuple(map(len, state.hands)),
        gifts=state.gifts,
        supply=state.supply,
        deals=state.deals,
        trick=seen(state.trick),
        history=seen(state.history),
        previous_end=seen(state.previous_end),
        quick_passes=quick_passes,
        news=seen(_news(state, seat)),
    )


def _news(state: rules.State, seat: Seat | None) -> tuple[Event, ...]:
    if seat is None:
        # `earlier` will not do: how far back it goes depends on which passes were forced.
        return (state.previous_end + state.history)[-len(state.hands) - 3 :]
    events = state.earlier + state.history
    return events[rules.last_choice(events, seat) :]


def _without_tell(event: AnEvent) -> AnEvent:
    if isinstance(event, Played) and event.forced:
        return replace(event, forced=False)
    return event
