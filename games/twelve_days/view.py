"""What one seat, or a bystander, may know of a game of 12 Days of Christmas."""

from dataclasses import dataclass, replace
from typing import TypeVar

from games.protocol import Seat
from games.twelve_days import rules
from games.twelve_days.events import Event, Played
from games.twelve_days.plays import Cards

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
    )


def _without_tell(event: AnEvent) -> AnEvent:
    if isinstance(event, Played) and event.forced:
        return replace(event, forced=False)
    return event
