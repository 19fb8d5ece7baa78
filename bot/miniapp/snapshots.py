"""Reads a table for the pages, and decides who has a seat at it."""

from dataclasses import dataclass
from functools import cached_property

from bot.framework.info import BotInfo
from bot.framework.screens.scene import Scene
from bot.miniapp.launch_data import Visitor
from bot.miniapp.refusals import no_seat
from locales.loader import Words
from storage.store import Transaction
from table.model import Kind, PersonId, Presence, Table
from table.view import in_public, table_view


@dataclass(frozen=True)
class Snapshot:
    table: Table
    group_title: str

    @cached_property
    def in_public(self) -> object:
        """Equal for two snapshots that a watcher cannot tell apart."""
        turn = self.table.turn
        return turn.id, turn.clock_from, self.group_title, in_public(self.table)

    def scene(self, bot_info: BotInfo, person: PersonId | None, words: Words) -> Scene:
        """`None` is any watcher who has been admitted."""
        view = table_view(self.table if person is None else seated_at(self.table, person), person)
        return Scene(bot_info, view, words, self.group_title, person)


async def snapshot_of(tx: Transaction, table: Table | None) -> Snapshot:
    if table is None:
        raise no_seat()
    group = await tx.chats.get(table.chat_id) if table.kind is Kind.GROUP else None
    return Snapshot(table, group.title if group else "")


def has_seat(table: Table, person: PersonId) -> bool:
    """Whoever has left the group, or was removed, no longer gets a hand in the chat either."""
    seat = table.seat_of(person)
    gone = (Presence.REMOVED, Presence.OUTSIDE)
    return seat is not None and table.players[seat].presence not in gone


def seated_at(table: Table | None, person: PersonId) -> Table:
    if table is None or not has_seat(table, person):
        raise no_seat()
    return table


async def words_for(tx: Transaction, bot_info: BotInfo, visitor: Visitor) -> Words:
    """The language of their chat."""
    person = await tx.people.get(visitor.id)
    return bot_info.locales[person.language if person else visitor.language_code]
