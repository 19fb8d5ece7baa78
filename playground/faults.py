"""A call to the Bot API, and the ways in which a test can make it go wrong.

A hook in `telegram.faults` sees each call before it is carried out, and gives a fault or None:

    telegram.faults.append(once(Reset(after=True), "sendMessage"))
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from playground.errors import Json


@dataclass(frozen=True)
class Fail:
    """Refuse the call. The description defaults to the usual one for the status."""

    status: int = 500
    description: str = ""
    retry_after: int | None = None


@dataclass(frozen=True)
class BadGateway:
    """The proxy in front answers 502 in HTML, before or after the call is carried out."""

    after: bool = False


@dataclass(frozen=True)
class Reset:
    """The connection breaks, before or after the call is carried out."""

    after: bool = False


@dataclass(frozen=True)
class Hang:
    """No answer comes until the client gives up, whether or not the call was carried out."""

    after: bool = False


@dataclass(frozen=True)
class Delay:
    """The request is slow, or with `after` its answer."""

    seconds: float
    after: bool = False


Fault = Fail | BadGateway | Reset | Hang | Delay


@dataclass
class Call:
    method: str
    params: Json  # decoded: numbers are numbers, `reply_markup` is a dict, a file is an Upload
    at: float
    status: int = 0  # what the client got; 0 if no answer reached it
    description: str = ""
    carried_out: bool = False
    result: Any = field(default=None, repr=False)
    fault: Fault | None = None
    stalled: float = 0  # seconds for which a flood limit held it back without a 429
    carried_out_at: float | None = None

    @property
    def chat_id(self) -> int | None:
        chat_id = self.params.get("chat_id")
        return chat_id if isinstance(chat_id, int) else None


FaultHook = Callable[[Call], Fault | None]


def once(fault: Fault, method: str | None = None, chat_id: int | None = None) -> FaultHook:
    """A hook that spoils the first call that fits."""
    unused = [fault]

    def hook(call: Call) -> Fault | None:
        fits = method in (None, call.method) and chat_id in (None, call.chat_id)
        return unused.pop() if unused and fits else None

    return hook
