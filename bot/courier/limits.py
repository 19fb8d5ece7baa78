"""Telegram's flood limits, kept on our side.

Waits count from when a request was answered, not from when it was sent: however long it spent on
the way, the server cannot have seen it later than that.
"""

from dataclasses import dataclass
from math import inf

MARGIN = 0.005
SLOW_REQUEST = 1.0  # a request that hangs holds its share of the overall limit no longer than this
KEPT_FOR_THE_URGENT = 1 / 3


@dataclass(frozen=True)
class Rates:
    """0 lifts a limit."""

    overall: float = 30  # messages a second
    chat: float = 1  # a second in one chat
    group: float = 20  # a minute in one group

    def spacing(self, chat_id: int) -> float:
        """The gap between two messages in one chat."""
        gap = 1 / self.chat if self.chat else 0.0
        if chat_id < 0 and self.group:
            gap = max(gap, 60 / self.group)
        return gap + MARGIN if gap else 0.0


@dataclass
class Ticket:
    free_at: float


class OverallLimit:
    """As many tickets as messages a second. A used one comes back a second later."""

    def __init__(self, rate: float, free_at: float) -> None:
        count = max(1, int(rate)) if rate else 0
        self._tickets = [Ticket(free_at) for _ in range(count)]
        self._window = count / rate + MARGIN if rate else 0.0

    def free_at(self, urgent: bool) -> float:
        """When a message may go. One that can wait leaves some tickets for those that cannot."""
        if not self._tickets:
            return 0.0
        kept = 0 if urgent else int(len(self._tickets) * KEPT_FOR_THE_URGENT)
        return sorted(ticket.free_at for ticket in self._tickets)[kept]

    def take(self) -> Ticket:
        """It is held for as long as the message takes to prepare. Its last holder loses it."""
        ticket = Ticket(inf)
        if self._tickets:
            self._tickets.sort(key=lambda ticket: ticket.free_at)
            self._tickets[0] = ticket
        return ticket

    def use(self, ticket: Ticket, now: float) -> None:
        ticket.free_at = now + SLOW_REQUEST + self._window

    def give_back(self, ticket: Ticket, now: float, used: bool) -> None:
        ticket.free_at = now + self._window if used else now
