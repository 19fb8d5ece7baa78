from collections.abc import Iterator

from bot.features.tournament.announcements import board_key, request_board
from bot.features.turn.actions import show_hand, show_private_table
from bot.framework.announcing import announcer, heard_in_its_group
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.tables import answers_which_table
from bot.framework.screens.reader import Reader
from dealer.dealer import TableChange
from storage.chats import SUPERGROUP_IDS_FROM
from storage.messages import MessageRequest
from table import play
from table.model import Kind, Phase, Table
from table.refusals import TableRefusal, Why


@table_action(command="table", verb="table", group_menu=20)
async def show_table(context: Context, table: Table) -> None:
    if not table.live:
        raise TableRefusal(Why.OVER)
    typed = not context.tap or await answers_which_table(context)
    if context.chat is None and table.phase is Phase.PLAYING and (typed or not table.shared):
        await show_hand(context, table)  # the hand shows the whole table, and they asked in private
        return
    if table.kind is Kind.INVITED:
        await show_private_table(context, table)
        return
    if context.chat is None and table.phase is Phase.PLAYING:
        play.seat_kept(table, context.by)  # someone put out of the group must not post there
    if context.chat is None and table.cut_off:
        raise HandlerRefusal("status-cut-off")
    if context.may_reply(table.chat_id):
        await context.tx.messages.request(request_table(table, context.dealer.wall(), anew=True))
        await context.acknowledge("table-is-sent")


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
    elif table.tournament and before.cut_off and not table.cut_off:  # the bot may write again
        yield request_table(table, change.at)
