"""Telegram's flood limits in one chat, kept on our side, and eased when they prove lower.

Waits count from when a message was sent, so the network's usual delay costs no throughput.
"""

from collections import deque
from dataclasses import dataclass
from statistics import median_low

MARGIN = 0.005
# Telegram hides a short flood wait: it sleeps for a second or more, and then answers.
SLOW = 1.0  # seconds over the usual
VERY_SLOW = 2.5
LONGEST_USUAL = 0.9  # seconds; a network that is slower than this gets no more allowance
CHANCE_LEAD = 0.1  # seconds; a smaller difference between texts and uploads may be noise
ENOUGH_UPLOADS = 7  # to tell how long one takes
LONGEST_EXTRA_GAP = 4.0
CHAT_RECOVERY = 600.0  # seconds


@dataclass(frozen=True)
class Rates:
    """0 lifts a limit."""

    overall: float = 30  # messages a second
    chat: float = 1  # a second in one chat
    group: float = 20  # a minute in one group

    def spacing(self, chat_id: int, jitter: float = 0.0, even: bool = True) -> float:
        """The gap between two messages in one chat, whose arrival may vary by `jitter`. At an
        `even` pace, a group's limit is spread over its minute."""
        gap = 1 / self.chat if self.chat else 0.0
        if chat_id < 0 and self.group and even:
            gap = max(gap, (60 + jitter) / self.group)
        return gap + MARGIN if gap else 0.0


@dataclass(frozen=True)
class Exchange:
    """A request that counts against the limits, on the loop's clock."""

    sent_at: float
    took: float
    usual: float  # for a request of its sort
    flood_wait: float = 0.0
    answered: bool = True  # by Telegram, and not by a timeout or a broken connection
    turn: bool = False  # it carried what the player to move is waiting for

    @property
    def delay(self) -> float:
        """The time beyond the usual, by which the request may have reached Telegram late."""
        return max(0.0, self.took - self.usual)


class Latency:
    """How long Telegram usually takes to answer, with an upload and without."""

    def __init__(self) -> None:
        self._recent = {upload: deque[float](maxlen=101) for upload in (False, True)}

    def usual(self, upload: bool) -> float:
        return median_low(self._recent[upload] or [0.0])

    def head_start(self) -> float:
        """By how many seconds a text arrives sooner than an upload.

        A difference that may be noise is ignored: allowing for it would bunch messages up, and
        break the limit.
        """
        lead = min(self.usual(upload=True), LONGEST_USUAL) - self.usual(upload=False)
        return lead if lead > CHANCE_LEAD and len(self._recent[True]) >= ENOUGH_UPLOADS else 0.0

    def note(self, upload: bool, seconds: float) -> None:
        self._recent[upload].append(seconds)


class ChatPaces:
    """How long each chat rests after a message. One in which Telegram held back rests longer."""

    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._eased: dict[int, tuple[float, float]] = {}  # the extra gap, and since when

    def __len__(self) -> int:
        return len(self._eased)

    def rested_at(self, chat_id: int, exchange: Exchange, even: bool = True) -> float:
        usual = min(exchange.usual, LONGEST_USUAL)
        spacing = self._rates.spacing(chat_id, jitter=usual, even=even)
        counted_from = exchange.sent_at + max(0.0, exchange.took - usual)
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
