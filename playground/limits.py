"""How fast a bot may write."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from playground.errors import too_many_requests

# A call made exactly on time must not fail on the rounding of a float.
ROUNDING = 1e-6
PROFILE_SECONDS = 490


@dataclass(frozen=True)
class Limits:
    """A rate of 0 lifts that limit."""

    overall: int = 30  # messages in any second
    group: int = 20  # messages in any minute, in one group
    chat: float = 1  # messages a second in one chat, once the burst is spent
    burst: int = 3
    stall: float = 0  # a flood wait up to this long makes a slow answer, and no 429
    profile: int = 0  # writes to the bot's menus and descriptions in any 490 seconds

    @classmethod
    def real(cls) -> "Limits":
        """Also those habits of Telegram that would hide a test's mistake or slow it down."""
        return cls(stall=8, profile=20)

    @classmethod
    def off(cls) -> "Limits":
        """No flood limits."""
        return cls(overall=0, group=0, chat=0)


class Flood:
    """Counts messages and edits, and refuses the one too many."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits = limits
        self._clock = clock
        self._overall: deque[float] = deque(maxlen=limits.overall)
        self._groups: dict[int, deque[float]] = {}
        self._rested_at: dict[int, float] = {}  # when a chat has its whole burst again
        self._banned_until: dict[int, float] = {}
        self._profile: deque[float] = deque(maxlen=limits.profile)

    def ban(self, chat_id: int, seconds: float) -> None:
        """Answer 429 in one chat for a while, as Telegram may for reasons of its own."""
        self._banned_until[chat_id] = self._clock() + seconds

    def charge_profile(self) -> None:
        now, written = self._clock(), self._profile
        if written and len(written) == written.maxlen and written[0] + PROFILE_SECONDS > now:
            raise too_many_requests(math.ceil(written[0] + PROFILE_SECONDS - now))
        written.append(now)

    def charge(self, chat_id: int) -> None:
        now, limits = self._clock(), self._limits
        windows = [(self._overall, 1)]
        if chat_id < 0:
            windows.append((self._groups.setdefault(chat_id, deque(maxlen=limits.group)), 60))
        interval = 1 / limits.chat if limits.chat else 0
        rested_at = max(now, self._rested_at.get(chat_id, now))
        free_at = max(
            self._banned_until.get(chat_id, now),
            rested_at - (limits.burst - 1) * interval,
            *(sent[0] + span for sent, span in windows if sent and len(sent) == sent.maxlen),
        )
        if free_at > now + ROUNDING:
            raise too_many_requests(math.ceil(free_at - now - ROUNDING))
        self._rested_at[chat_id] = rested_at + interval
        for sent, _ in windows:
            sent.append(now)
