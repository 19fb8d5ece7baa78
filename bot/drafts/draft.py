"""What a drafter is given, and what it makes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.info import BotInfo
from bot.message_kinds import MessageKind
from bot.screens.declaring import Afterwards, mark
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from locales.loader import Words
from storage.deliveries import PendingMessage
from storage.store import Transaction
from table.model import Kind, Table
from table.view import table_view


@dataclass(frozen=True)
class Draft:
    screen: Screen
    ring: bool = False  # if it comes as a new message
    turn: int | None = None  # the turn whose buttons it carries
    final: bool = True  # it will never change again; see `declaring` for one about a table
    if_sent_anew: "Draft | None" = None  # in its place, when the old message cannot be edited

    @property
    def screens(self) -> list[Screen]:
        return [self.screen, *(self.if_sent_anew.screens if self.if_sent_anew else ())]

    def without_picture(self) -> "Draft":
        anew = self.if_sent_anew and self.if_sent_anew.without_picture()
        return replace(self, screen=self.screen.without_picture(), if_sent_anew=anew)


@dataclass(frozen=True)
class RenderContext:
    bot_info: BotInfo
    tx: Transaction
    pending: PendingMessage
    words: Words
    confirm_moves: bool | None = False
    pictures: bool = True

    @property
    def private(self) -> bool:
        return self.pending.chat_id > 0

    async def scene(self) -> Scene | None:
        """The message's table, as the chat that it goes to may see it."""
        table = self.pending.table_id and await self.tx.tables.get(self.pending.table_id)
        return await self.scene_of(table) if table else None

    async def scene_of(self, table: Table) -> Scene:
        # A private chat's id is its person's, so a hand can reach no other chat.
        viewer = self.pending.chat_id if self.private else None
        group = await self.tx.chats.get(table.chat_id) if table.kind is Kind.GROUP else None
        title = group.title if group else ""
        if group and viewer:
            title = await self.tx.members.title_for(viewer, group)
        if not table.live:
            table = await self.tx.people.named_as_today(table)
        return Scene(
            self.bot_info,
            table_view(table, viewer),
            self.words,
            title,
            viewer,
            self.confirm_moves,
            pictures=self.pictures,
        )


# `None` means that there is no longer anything to say.
Drafter = TypeVar("Drafter", bound=Callable[..., Awaitable[Draft | None]])


def drafter(kind: type[MessageKind]) -> Callable[[Drafter], Drafter]:
    """The function takes a `RenderContext` and, if it needs it, the message."""
    return lambda function: mark(function, kind, is_drafter=True)


def table_drafter(
    kind: type[MessageKind], afterwards: Afterwards | None = None
) -> Callable[[Drafter], Drafter]:
    """The same, with the `Scene` of the message's table after the context."""
    return lambda function: mark(
        function, kind, is_drafter=True, about_a_table=True, afterwards=afterwards
    )
