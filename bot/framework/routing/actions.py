"""An action is declared once, on its handler. Routes, menus and buttons all come from that.

@table_action(command="addbot", verb="addbot", group_menu=40)
async def add_computer(context: Context, table: Table, level: Level = Level.NORMAL) -> None: ...

add_computer.button("Hard", table, Level.HARD)  # mypy checks it against the handler
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypedDict, TypeVar, Unpack

from bot.framework.events import Command, Event
from bot.framework.routing.arguments import Argument, arguments_of, written
from bot.framework.routing.context import Context
from bot.framework.screens.screen import Button
from bot.framework.table_references import reference_to
from table.model import Phase, Table

Args = ParamSpec("Args")
Heard = TypeVar("Heard", bound=Event)


class Access(Enum):
    """Who may use an action. What they may do at a table is for `table/` to say."""

    USUAL = auto()  # anyone; but from a private chat, a table only if they have a seat at it
    STRANGERS = auto()  # also from the private chat of someone with no seat there yet
    PRIVATE = auto()  # only in a private chat
    ADMINS = auto()  # in a group, only its admins


class Outsiders(Enum):
    """Which of those whom a gate turns away may still use an action. None may, by default."""

    STRANGERS = auto()
    ALL = auto()  # the banned too


class Declaration(TypedDict, total=False):
    command: str
    verb: str  # starts its buttons' data. Sent buttons work for ever: never change or drop one
    group_menu: int  # its position in the command menu; without one it is not listed
    private_menu: int
    link: bool  # a `?start=` link may carry it. Anyone can be sent one, so it must do no harm
    rationed: bool  # it counts against what one person may do in a group; it does by default
    access: Access
    open_to: Outsiders
    phase: Phase  # of several tables, its command means one in this phase
    seats_the_sender: bool  # so in a group its command means the open lobby
    watchers_get: "Action[...]"  # runs instead for someone with no seat at a group's table


@dataclass(frozen=True)
class Action(Generic[Args]):
    """`Args` are the handler's parameters after the context, the table included."""

    handler: Callable[Concatenate[Context, Args], Awaitable[None]]
    at_table: bool
    command: str = ""
    verb: str = ""
    group_menu: int | None = None
    private_menu: int | None = None
    link: bool = False
    rationed: bool = True
    access: Access = Access.USUAL
    open_to: Outsiders | None = None
    phase: Phase | None = None
    seats_the_sender: bool = False
    watchers_get: "Action[...] | None" = None

    # A placeholder, since a link needs something after its verb.
    NO_ARGUMENT: ClassVar[str] = "open"

    async def __call__(self, context: Context, /, *args: Args.args, **kwargs: Args.kwargs) -> None:
        await self.handler(context, *args, **kwargs)

    @cached_property
    def arguments(self) -> tuple[Argument, ...]:
        return arguments_of(self.handler, skip=1 + self.at_table)

    def data(self, *args: Args.args, **kwargs: Args.kwargs) -> str:
        """A first argument that is a number is always a table's."""
        assert self.verb and not kwargs, "a button needs a verb, and its arguments in order"
        return ":".join((self.verb, *map(_written, args)))

    def button(self, label: str, /, *args: Args.args, **kwargs: Args.kwargs) -> Button:
        return Button(label, callback_data=self.data(*args, **kwargs))

    def payload(self, *args: Args.args, **kwargs: Args.kwargs) -> str:
        """What follows `?start=` in a link to the action. See `BotInfo.link`."""
        assert self.link and not kwargs, "the action must allow links"
        return "_".join((self.verb, *(map(_written, args) if args else (self.NO_ARGUMENT,))))


def action(
    **declaration: Unpack[Declaration],
) -> Callable[[Callable[Concatenate[Context, Args], Awaitable[None]]], Action[Args]]:
    return lambda handler: Action(handler, at_table=False, **declaration)


def table_action(
    **declaration: Unpack[Declaration],
) -> Callable[[Callable[Concatenate[Context, Args], Awaitable[None]]], Action[Args]]:
    """Declares an action whose handler also gets the table that the button or command means."""
    return lambda handler: Action(handler, at_table=True, **declaration)


@dataclass(frozen=True)
class EventHandler:
    event: type[Event]
    handler: Callable[[Context, Any], Awaitable[None]]


def on_event(
    event: type[Heard],
) -> Callable[[Callable[[Context, Heard], Awaitable[None]]], EventHandler]:
    """For what happens in a chat, and for a `Command` that no action declares."""
    return lambda handler: EventHandler(event, handler)


@dataclass(frozen=True)
class Takeover:
    commands: tuple[str, ...]
    handler: Callable[[Context, Command], Awaitable[bool]]


def takes_over(
    *commands: str,
) -> Callable[[Callable[[Context, Command], Awaitable[bool]]], Takeover]:
    """Its handler runs before these commands' actions, and returns True to take their place."""
    return lambda handler: Takeover(commands, handler)


def _written(value: object) -> str:
    return reference_to(value) if isinstance(value, Table) else written(value)
