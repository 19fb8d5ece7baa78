"""Taps on buttons, and the time that the bot has to answer them."""

import itertools
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from playground.backend import Account
from playground.errors import bad_request
from playground.messages import Message

ANSWER_SECONDS = 15
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(eq=False)
class Tap:
    """A press of a button, and the bot's answer once it comes."""

    id: str
    user: Account
    message: Message = field(repr=False)
    data: str
    made_at: float
    answered_at: float | None = None
    text: str = ""
    alert: bool = False
    url: str | None = None

    @property
    def answered(self) -> bool:
        return self.answered_at is not None


class OpenTaps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ids = itertools.count(4_000_000_000_000_000_001)
        self._taps: OrderedDict[str, Tap] = OrderedDict()

    def add(self, user: Account, message: Message, data: str) -> Tap:
        self._expire()
        tap = Tap(str(next(self._ids)), user, message, data, self._clock())
        self._taps[tap.id] = tap
        return tap

    def recent(self, tap_id: str) -> Tap:
        self._expire()
        if tap_id not in self._taps:
            raise bad_request(TOO_OLD)
        return self._taps[tap_id]

    def unanswered(self, tap_id: str) -> Tap:
        tap = self.recent(tap_id)
        if tap.answered:
            raise bad_request(TOO_OLD)
        return tap

    def _expire(self) -> None:
        oldest_allowed = self._clock() - ANSWER_SECONDS
        while self._taps and next(iter(self._taps.values())).made_at < oldest_allowed:
            self._taps.popitem(last=False)
