"""What a drafter is given, and what it makes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.info import BotInfo
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from locales.loader import Words
from storage.messages import PendingMessage
from storage.store import Transaction
from table.model import Kind, Table
from table.view import table_view


@dataclass(frozen=True)
class Draft:
    screen: Screen
    ring: bool = False  # if it comes as a new message
    turn: int | None = None  # the turn whose buttons it carries
    final: bool = True  # it will never change again


@dataclass(frozen=True)
class RenderContext:
    bot_info: BotInfo
    tx: Transaction
    pending: PendingMessage
    words: Words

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
        return Scene(
            self.bot_info, table_view(table, viewer), self.words, group.title if group else ""
        )


# `None` means that there is no longer anything to say.
Drafter = Callable[[RenderContext], Awaitable[Draft | None]]


def about_a_table(draft: Callable[[RenderContext, Scene], Awaitable[Draft | None]]) -> Drafter:
    async def drafter(context: RenderContext) -> Draft | None:
        scene = await context.scene()
        return await draft(context, scene) if scene else None

    return drafter


def said_once(screen_of: Callable[[Scene], Screen | None], while_live: bool = True) -> Drafter:
    @about_a_table
    async def drafter(context: RenderContext, scene: Scene) -> Draft | None:
        screen = screen_of(scene) if scene.table.live or not while_live else None
        return Draft(screen) if screen else None

    return drafter
