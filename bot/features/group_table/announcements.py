from collections.abc import Iterator

from bot.features.tournament.announcements import board_key, request_board
from bot.framework.announcing import announcer, heard_in_its_group
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.screens.reader import Reader
from dealer.dealer import TableChange
from storage.chats import SUPERGROUP_IDS_FROM
from storage.messages import MessageRequest
from table.model import Kind, Table


class GroupTable(MessageKind, kind="table"):
    """The group's live message: the lobby, and then the game."""


def group_key(table: Table) -> str:
    return board_key(table.tournament.id) if table.tournament else f"table:{table.id}"


async def link_to_group(reader: Reader, table: Table) -> str | None:
    """Leads from a private chat to the table's message. A basic group's messages have no links."""
    if table.kind is not Kind.GROUP or table.chat_id >= SUPERGROUP_IDS_FROM:
        return None
    chat = await reader.tx.chats.get(table.chat_id)
    message = await reader.tx.messages.message_id(table.chat_id, table.thread_id, group_key(table))
    if chat and chat.username:
        return f"https://t.me/{chat.username}" + (f"/{message}" if message else "")
    return f"https://t.me/c/{SUPERGROUP_IDS_FROM - table.chat_id}/{message}" if message else None


def request_table(table: Table, now: float, anew: bool = False) -> MessageRequest:
    if table.tournament:
        return request_board(table.tournament.id, table, now, anew)
    return GroupTable().request(
        table.chat_id,
        group_key(table),
        now + Urgency.GROUP,
        thread_id=table.thread_id,
        table_id=table.id,
        lasting=True,
        anew=anew,
    )


@announcer
def table_message(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before or change.table, change.table
    if heard_in_its_group(table):
        dealt = table.deal.number > 0 and not before.deal.number
        yield request_table(table, change.at, anew=table.live and (dealt or before.cut_off))
