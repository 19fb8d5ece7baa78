"""Finds the table that a command or a button means, and checks that the sender may reach it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.message_kinds import MessageKind
from bot.routing.actions import Access, Action
from bot.routing.context import Context, HandlerRefusal
from bot.table_references import TableReference
from table.model import Kind, Presence, Table
from table.refusals import TableRefusal, Why


@dataclass(frozen=True)
class WhichTable(MessageKind, kind="which-table"):
    tables: Sequence[int]


async def table_for_button(
    context: Context, action: Action[...], reference: TableReference
) -> Table:
    table = await context.dealer.load(context.tx, reference.id)
    if reference.stamp != table.stamp:
        raise TableRefusal(Why.OUT_OF_DATE)
    if context.chat:
        if table.chat_id != context.chat_id:
            raise HandlerRefusal("unknown-button")
    elif table.seat_of(context.by) is None and (
        action.access is not Access.STRANGERS or table.kind is not Kind.GROUP
    ):
        raise TableRefusal(Why.NOT_SEATED)
    return table


async def table_for_command(context: Context) -> Table | None:
    """`None` if the sender sits at several, and has been asked which."""
    if context.chat:
        table = await context.tx.tables.lock_live(context.chat_id, context.thread_id, Kind.GROUP)
        if table is None:
            raise HandlerRefusal("no-table", offer_game=True)
        return table
    tables = await my_tables(context)
    if len(tables) == 1:
        return tables[0]
    await context.reply(WhichTable([table.id for table in tables]))
    return None


async def my_tables(context: Context) -> list[Table]:
    tables = await context.tx.tables.lock_live_of(context.me.id)
    mine = [
        table
        for table in tables
        if any(p.person == context.by and p.presence is not Presence.REMOVED for p in table.players)
    ]
    if not mine:
        raise HandlerRefusal("no-seat", offer_game=True)
    return mine
