"""The overall flood limit: when the next message may leave.

Telegram counts messages as they arrive, and they arrive less evenly than they leave. So besides
leaving at even gaps, each takes one of the second's places, and keeps it longer if it was slow.
"""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from math import inf

log = logging.getLogger(__name__)

USED = 0.97  # of the limit, at most
CATCH_UP = 0.025  # seconds of a late timer that may be made up; it fits in what is not used
WINDOW = 1.03  # seconds for which a sent message keeps its place
UNANSWERED = 3.0  # seconds more, if Telegram does not answer
PREPARE_AHEAD = 0.25  # how long before its slot a message may be read and drawn
TIMER_ERROR = 0.0005  # seconds by which a timer may fire early

EASE_BY = 0.8
EASE_EVERY = 2.0  # seconds; the effect of one step shows no sooner
SLOWEST = 0.2
RECOVERY = 0.02  # of the full pace, a second
CHATS_IN_TROUBLE = 3  # within `EASE_EVERY`, before it is taken for the overall limit
SLOW_SHARE = 0.25  # the least share of that time's answers that must be in trouble too


@dataclass
class Place:
    counts_from: float


class OverallPace:
    def __init__(self, rate: float) -> None:
        """A rate of 0 lifts the limit."""
        self.hurry = 0.0  # seconds cut from `WINDOW`: more is sent, but Telegram delays more
        self._rate = rate
        self._places = [Place(-inf) for _ in range(max(1, int(rate)))]
        self._next_at = -inf
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[asyncio.Future[Place]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._eased_to, self._eased_at = 1.0, -inf
        # The time, and the chat if it was in trouble.
        self._answers: deque[tuple[float, int | None]] = deque()

    def hold_until(self, at: float) -> None:
        self._next_at = at

    def share(self) -> float:
        """How much of the full pace it keeps at present."""
        return min(1.0, self._eased_to + RECOVERY * (self._loop.time() - self._eased_at))

    def is_busy(self) -> bool:
        since = self._loop.time() - WINDOW
        return 3 * sum(place.counts_from > since for place in self._places) > 2 * self._rate > 0

    def prepare_at(self, ahead: int, now: float) -> float:
        """When to start drawing a message that has `ahead` unsent ones before it."""
        return self._slot_at(ahead, now) - PREPARE_AHEAD

    async def wait_for_slot(self, first: bool) -> Place:
        """Waits until a message may leave. Pass the result to `count_from` once it has arrived."""
        if not self._rate:
            return Place(-inf)
        slot: asyncio.Future[Place] = self._loop.create_future()
        self._waiting.insert(0 if first else len(self._waiting), slot)
        self._give_out_slots()
        return await slot

    def count_from(self, place: Place, at: float) -> None:
        place.counts_from = at
        self._give_out_slots()

    def learn(self, chat_id: int, in_trouble: bool) -> None:
        now, answers = self._loop.time(), self._answers
        answers.append((now, chat_id if in_trouble else None))
        while answers[0][0] < now - EASE_EVERY:
            answers.popleft()
        if in_trouble and self._rate and now >= self._eased_at + EASE_EVERY:
            chats = {chat for _, chat in answers if chat is not None}
            if len(chats) >= max(CHATS_IN_TROUBLE, SLOW_SHARE * len(answers)):
                self._eased_to, self._eased_at = max(SLOWEST, EASE_BY * self.share()), now
                log.info("Telegram holds messages back: easing to %.1f a second", 1 / self._gap())

    def _gap(self) -> float:
        return 1 / (USED * self._rate * self.share())

    def _slot_at(self, ahead: int, now: float) -> float:
        if not self._rate:
            return now
        self._places.sort(key=lambda place: place.counts_from)
        place = self._places[min(ahead, len(self._places) - 1)]
        free_at = place.counts_from + WINDOW - self.hurry
        return max(free_at, max(self._next_at, now) + ahead * self._gap())

    def _give_out_slots(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._loop.time()
        while self._waiting:
            if (slot_at := self._slot_at(0, now)) > now + TIMER_ERROR:
                self._timer = self._loop.call_at(slot_at, self._give_out_slots)
                return
            if not (slot := self._waiting.popleft()).cancelled():
                self._places[0] = Place(now + UNANSWERED)  # replaces the oldest place
                slot.set_result(self._places[0])
                self._next_at = max(self._next_at, now - CATCH_UP) + self._gap()
