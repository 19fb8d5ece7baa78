"""Which class of messages gets the next slot of the quota."""

from collections.abc import Mapping
from types import MappingProxyType

from storage.messages import MessageClass

# What each class is sure of while it has messages to send. The rest goes in the classes' order.
SHARES: Mapping[MessageClass, float] = MappingProxyType(
    {
        MessageClass.TURN: 0.4,
        MessageClass.TABLE: 0.4,
        MessageClass.REPLY: 0.1,
        MessageClass.GREETING: 0.1,
    }
)
MOST_SAVED = 3.0  # slots that a class can save up while it sends nothing
CAN_WAIT = 5.0  # a table's message that is due later than this has no claim to a share
OVERDUE = 2.0
HURRY_FOR_TABLES = 0.16
HURRY_FOR_OTHERS = 0.07


def hurry(due_in: Mapping[MessageClass, float]) -> float:
    """The last twentieth of the quota costs slow answers, so only overdue messages get it."""
    overdue = [each for each, seconds in due_in.items() if seconds < -OVERDUE]
    if not overdue:
        return 0.0
    return HURRY_FOR_TABLES if min(overdue) <= MessageClass.TABLE else HURRY_FOR_OTHERS


class Shares:
    def __init__(self) -> None:
        self._earned = dict.fromkeys(MessageClass, MOST_SAVED)

    def next_class(self, due_in: Mapping[MessageClass, float]) -> MessageClass:
        """`due_in` has the seconds until the first message of each class that has one."""
        pressing = sorted(due_in)
        if due_in.get(MessageClass.TABLE, 0) > CAN_WAIT:
            pressing.remove(MessageClass.TABLE)
        chosen = next((each for each in pressing if self._earned[each] >= 1), None)
        if chosen is None:
            # Greetings that have used their share wait even for messages that are not urgent.
            chosen = min(due_in if pressing in ([], [MessageClass.GREETING]) else pressing)
        if chosen in pressing:
            self._earned[chosen] = max(0.0, self._earned[chosen] - 1)
        for each, share in SHARES.items():
            self._earned[each] = min(MOST_SAVED, self._earned[each] + share)
        return chosen
