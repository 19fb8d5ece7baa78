"""A gate sees each update before its handler does, and before anything of its sender is stored."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.framework.discovery import of_the_features
from bot.framework.routing.context import Context


class Passage(Enum):
    OPEN = auto()
    UNRECORDED = auto()  # the handler runs, but the sender and the group are not stored
    SHUT = auto()  # the handler does not run; the gate has made any reply


@dataclass(frozen=True)
class Gate:
    decide: Callable[[Context], Awaitable[Passage]]


def gate(function: Callable[[Context], Awaitable[Passage]]) -> Gate:
    """It also runs before a refusal is told, so it must raise none. Its `context.chat` is the group
    as the update describes it, without its stored settings."""
    return Gate(function)


async def passage_for(context: Context) -> Passage:
    for each in of_the_features(Gate):
        passage: Passage = await each.decide(context)
        if passage is not Passage.OPEN:
            return passage
    return Passage.OPEN
