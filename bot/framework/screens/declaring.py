"""Says which kind of message a function draws.

    @screen(Help)
    def help_screen(reader: Reader) -> Screen: ...

    @screen(Departure)
    def departure_screen(scene: Scene, message: Departure) -> Screen | None: ...

A screen takes, by their types, whichever it needs of the `Reader`, the `Scene` of its table, and
the message. It is `async` if it reads the database. `None` means that there is nothing to say.

A message is kept if its screen is not `final`, or if it is about a live table and has buttons or
makes a `promise`. It is then drawn again whenever anything that it read has changed. Once there is
nothing to say, it is deleted, or drawn by `afterwards`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any, TypeVar

from bot.framework.message_kinds import MessageKind
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Screen
from table.model import Table

Function = TypeVar("Function", bound=Callable[..., Screen | Awaitable[Screen | None] | None])
Afterwards = Callable[[Scene], Screen | None]

MARK = "draws"


@dataclass(frozen=True)
class Draws:
    kind: type[MessageKind]
    function: Callable[..., Any]
    takes: tuple[type, ...]
    after_the_end: bool
    ring: bool
    promise: bool
    afterwards: Afterwards | None
    when: Callable[[Table], object] | None


def screen(
    kind: type[MessageKind],
    *,
    after_the_end: bool = False,
    ring: bool = False,
    promise: bool = False,
    afterwards: Afterwards | None = None,
    when: Callable[[Table], object] | None = None,
) -> Callable[[Function], Function]:
    """Unless `after_the_end`, a message is dropped if its table ends before it is sent. With
    `when`, the function takes the place of the kind's usual screen at the tables that it picks."""

    def mark(function: Function) -> Function:
        takes = tuple(each.annotation for each in signature(function).parameters.values())
        if strange := set(takes) - {Reader, Scene, kind}:
            raise TypeError(f"{function.__name__} draws {kind.__name__}, but takes {strange}")
        draws = Draws(kind, function, takes, after_the_end, ring, promise, afterwards, when)
        setattr(function, MARK, draws)
        return function

    return mark
