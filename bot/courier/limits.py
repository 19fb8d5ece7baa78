"""Telegram's flood limits, kept on our side, and eased when Telegram shows that they are lower.

Waits count from when a message was sent, so the network's delay costs no throughput.
"""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from math import inf
from statistics import median_low

log = logging.getLogger(__name__)

MARGIN = 0.005
USED = 0.95  # of the overall limit: messages do not arrive as evenly as they leave
CATCH_UP = 0.04  # seconds of a late timer that may be made up; it fits in what is not used
PREPARE_AHEAD = 0.25  # how long before its slot a message may be read and drawn

# Telegram hides a short flood wait: it sleeps for a second or more, and then answers.
SLOW = 1.0  # seconds over the usual
VERY_SLOW = 2.5
LONGEST_USUAL = 1.0  # of a request's time, no more than this is put down to the network

EASE_BY = 0.8
EASE_EVERY = 2.0  # seconds; the effect of one step shows no sooner
SLOWEST = 0.2
RECOVERY = 0.02  # of the full pace, a second
CHATS_IN_TROUBLE = 3  # within `EASE_EVERY`, before it is taken for the overall limit
SLOW_SHARE = 0.25  # and of the answers in that time

LONGEST_EXTRA_GAP = 4.0
CHAT_RECOVERY = 600.0  # seconds


@dataclass(frozen=True)
class Rates:
    """0 lifts a limit."""

    overall: float = 30  # messages a second
    chat: float = 1  # a second in one chat
    group: float = 20  # a minute in one group

    def spacing(self, chat_id: int, jitter: float = 0.0) -> float:
        """The gap between two messages in one chat, whose arrival may vary by `jitter`."""
        gap = 1 / self.chat if self.chat else 0.0
        if chat_id < 0 and self.group:
            gap = max(gap, (60 + jitter) / self.group)
        return gap + MARGIN if gap else 0.0


@dataclass(frozen=True)
class Exchange:
    """A request that counts against the limits, on the loop's clock."""

    sent_at: float
    answered_at: float
    upload: bool
    flood_wait: float = 0.0
    answered: bool = True  # by Telegram, and not by a timeout or a broken connection


class OverallPace:
    """Lets messages leave at even gaps."""

    def __init__(self, rate: float) -> None:
        self._rate = USED * rate
        self._next_at = -inf
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._eased_to, self._eased_at = 1.0, -inf
        self._answers: deque[tuple[float, int | None]] = deque()  # when, and a chat in trouble

    def hold_until(self, at: float) -> None:
        if self._rate:
            self._next_at = at

    def share(self) -> float:
        """How much of the full pace it keeps at present."""
        return min(1.0, self._eased_to + RECOVERY * (self._loop.time() - self._eased_at))

    def prepare_at(self, ahead: int, now: float) -> float:
        """When to start on a message that has so many unsent ones before it."""
        return max(self._next_at, now) + ahead * self._gap() - PREPARE_AHEAD

    async def wait_for_slot(self, first: bool) -> None:
        if self._rate:
            slot = self._loop.create_future()
            self._waiting.insert(0 if first else len(self._waiting), slot)
            self._give_out_slots()
            await slot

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
        return 1 / (self._rate * self.share()) if self._rate else 0.0

    def _give_out_slots(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._loop.time()
        while self._waiting and self._next_at <= now + MARGIN / 10:  # a timer may fire a hair early
            if not (slot := self._waiting.popleft()).cancelled():
                slot.set_result(None)
                self._next_at = max(self._next_at, now - CATCH_UP) + self._gap()
        if self._waiting:
            self._timer = self._loop.call_at(self._next_at, self._give_out_slots)


class Latency:
    """How long Telegram usually takes to answer, with an upload and without."""

    def __init__(self) -> None:
        self._recent = {upload: deque[float](maxlen=101) for upload in (False, True)}

    def usual(self, exchange: Exchange) -> float:
        """For requests like this one, which then counts among them."""
        recent = self._recent[exchange.upload]
        usual = median_low(recent) if recent else 0.0
        if exchange.answered:
            recent.append(exchange.answered_at - exchange.sent_at)
        return usual


class ChatPaces:
    """How long each chat rests after a message. One in which Telegram held back rests longer."""

    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._eased: dict[int, tuple[float, float]] = {}  # the extra gap, and since when

    def __len__(self) -> int:
        return len(self._eased)

    def rested_at(self, chat_id: int, exchange: Exchange, usual: float) -> float:
        usual = min(usual, LONGEST_USUAL)
        spacing = self._rates.spacing(chat_id, jitter=usual)
        # Whatever a request took beyond the usual, it may have spent on its way there.
        counted_from = max(exchange.sent_at, exchange.answered_at - usual)
        return counted_from + spacing + (self._extra(chat_id, counted_from) if spacing else 0)

    def ease(self, chat_id: int, held_for: float, now: float) -> None:
        """A minute's wait, or more, slows a private chat to a group's pace."""
        extra = self._extra(chat_id, now) + min(2.0, held_for / 30)
        self._eased[chat_id] = min(LONGEST_EXTRA_GAP, extra), now + held_for

    def prune(self, now: float) -> None:
        self._eased = {chat: e for chat, e in self._eased.items() if self._extra(chat, now)}

    def _extra(self, chat_id: int, now: float) -> float:
        extra, since = self._eased.get(chat_id, (0.0, now))
        return extra * min(1.0, max(0.0, 1 - (now - since) / CHAT_RECOVERY))
