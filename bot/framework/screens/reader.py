"""Who reads a message, and the database as it is just before the message is sent."""

from dataclasses import dataclass

from bot.framework.info import BotInfo
from bot.framework.screens.scene import Scene
from locales.loader import Words
from storage.deliveries import PendingMessage
from storage.store import Transaction
from storage.subjects import About
from table.model import Kind, PersonId, Table
from table.view import table_view


@dataclass(frozen=True)
class Reader:
    bot_info: BotInfo
    tx: Transaction
    pending: PendingMessage
    words: Words
    confirm_moves: bool | None = False
    pictures: bool = True

    @property
    def chat_id(self) -> int:
        return self.pending.chat_id

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def viewer(self) -> PersonId | None:
        """The one person who will see the message, if there is one. Only they get a hand."""
        if self.pending.personal:
            return self.pending.personal.person
        return self.chat_id if self.private else None  # a private chat's id is its person's

    @property
    def today(self) -> int:
        self.tx.tracked.reads(About.DATE)
        return self.bot_info.calendar.day_of(self.pending.due_at)

    async def scene(self) -> Scene | None:
        """The message's table, as the chat that it goes to may see it."""
        table = self.pending.table_id and await self.tx.tables.get(self.pending.table_id)
        return await self.scene_of(table) if table else None

    async def scene_of(self, table: Table) -> Scene:
        viewer = self.viewer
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
            personal=self.pending.personal is not None,
        )
