"""Says which kind of message a function draws.

    @screen(Help)
    def help_screen(reader: Reader) -> Screen: ...

    @table_screen(Departure)
    def departure_screen(scene: Scene, message: Departure) -> Screen | None: ...

A function takes the message as its last argument, if it needs it. `None` means that there is no
longer anything to say. One that has to read the database is a drafter: see `bot/drafts/draft.py`.

A message about a live table is kept true if it has buttons, or makes a `promise`: it is drawn again
at each change of the table. Once there is nothing to say, it is deleted, or drawn by `afterwards`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any, TypeVar

from bot.message_kinds import MessageKind
from bot.screens.scene import Scene
from bot.screens.screen import Screen

Function = TypeVar("Function", bound=Callable[..., Any])
ScreenFunction = TypeVar("ScreenFunction", bound=Callable[..., Screen | None])

Afterwards = Callable[[Scene], Screen | None]

MARK = "draws"


@dataclass(frozen=True)
class Draws:
    kind: type[MessageKind]
    function: Callable[..., Any]
    takes_message: bool
    about_a_table: bool = False
    is_drafter: bool = False
    after_the_end: bool = True
    ring: bool = False
    promise: bool = False
    afterwards: Afterwards | None = None


def screen(kind: type[MessageKind]) -> Callable[[ScreenFunction], ScreenFunction]:
    return lambda function: mark(function, kind)


def table_screen(
    kind: type[MessageKind],
    *,
    after_the_end: bool = False,
    ring: bool = False,
    promise: bool = False,
    afterwards: Afterwards | None = None,
) -> Callable[[ScreenFunction], ScreenFunction]:
    """Unless `after_the_end`, the message is dropped if its table ends before it is sent."""
    return lambda function: mark(
        function,
        kind,
        about_a_table=True,
        after_the_end=after_the_end,
        ring=ring,
        promise=promise,
        afterwards=afterwards,
    )


def mark(function: Function, kind: type[MessageKind], **how: Any) -> Function:
    *_, last = signature(function).parameters.values()
    takes_message = isinstance(last.annotation, type) and issubclass(last.annotation, MessageKind)
    if takes_message and last.annotation is not kind:
        raise TypeError(f"{function.__name__} draws {kind.__name__}, but takes {last}")
    setattr(function, MARK, Draws(kind, function, takes_message, **how))
    return function
