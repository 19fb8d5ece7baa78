"""A group's limit, which holds for any minute, and how it is shared.

A turn's buttons may use all of it, and go as soon as the chat allows. Other messages keep an even
pace, and leave room for the next turn in a group whose turns are played there.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, inf

from bot.framework.courier.limits import MARGIN

MINUTE = 60.0
KEPT_FOR_TURNS = 0.1  # of the minute's messages
LONGEST_YIELD = 9.0  # seconds for which other messages stand back to keep that room


@dataclass
class _Minute:
    arrivals: deque[float]  # oldest first; each is the latest that the message can have arrived
    turn_at: float = -inf
    other_at: float = -inf


class GroupMinutes:
    """Times are on the loop's clock. A limit of 0 is none."""

    def __init__(self, limit: float) -> None:
        self._places = ceil(limit)
        self._span = (MINUTE * self._places / limit if limit else 0) + MARGIN
        self._minutes: dict[int, _Minute] = {}
        self._took_over_at = -inf

    def __len__(self) -> int:
        return len(self._minutes)

    def take_over(self, now: float, known: Iterable[tuple[int, list[float]]]) -> None:
        """For the time not `known`, assumes that each group got its full limit, evenly spread."""
        self._took_over_at = now
        for chat_id, arrivals in known:
            set_back = max(0.0, max(arrivals) - now)  # the wall clock, since they were stored
            past = [at - set_back for at in arrivals]
            past += [at for at in self._assumed() if at > max(past)]
            self._minutes[chat_id] = _Minute(deque(past, self._places), turn_at=now)

    def note(self, chat_id: int, arrived_by: float, turn: bool) -> None:
        if chat_id not in self._minutes:
            self._minutes[chat_id] = _Minute(deque(self._assumed(), self._places))
        minute = self._minutes[chat_id]
        minute.arrivals.append(arrived_by)
        if turn:
            minute.turn_at = arrived_by
        else:
            minute.other_at = arrived_by

    def room_at(self, chat_id: int, spare: int = 0) -> float:
        """When the group can take a message, and `spare` more after it."""
        minute, nth_last = self._minutes.get(chat_id), self._places - spare
        if minute is None or not 0 < nth_last <= len(minute.arrivals):
            return -inf
        return minute.arrivals[-nth_last] + self._span

    def room_for_others_at(self, chat_id: int, now: float) -> float:
        if not self.uneven(chat_id, now):
            return -inf
        with_room_kept = self.room_at(chat_id, spare=round(KEPT_FOR_TURNS * self._places))
        return min(with_room_kept, self._minutes[chat_id].other_at + LONGEST_YIELD)

    def uneven(self, chat_id: int, now: float) -> list[float]:
        """The last minute's arrivals, if a turn was among them."""
        minute = self._minutes.get(chat_id)
        if minute is None or minute.turn_at < now - self._span:
            return []
        return [at for at in minute.arrivals if at > now - self._span]

    def prune(self, now: float) -> None:
        self._minutes = {
            chat_id: minute
            for chat_id, minute in self._minutes.items()
            if minute.arrivals and minute.arrivals[-1] > now - self._span
        }

    def _assumed(self) -> list[float]:
        places = self._places
        return [self._took_over_at - n * self._span / places for n in reversed(range(places))]
