"""Finds the table that a command or a button means, and checks that the sender may reach it."""

from collections.abc import Sequence

from bot.framework.events import Command
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, Action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.table_references import TableReference
from table import several
from table.model import Kind, Phase, Presence, Table
from table.refusals import TableRefusal, Why

AS_TYPED = "…"  # stands for an argument that a button cannot carry, and that its question keeps


class WhichTable(MessageKind, kind="which-table"):
    tables: Sequence[int]
    verb: str = ""  # the action to run at the chosen table; by default, its menu opens
    argument: str = ""


async def table_for_button(
    context: Context, action: Action[...], reference: TableReference
) -> Table:
    table = await context.dealer.load(context.tx, reference.id)
    if reference.stamp != table.stamp:
        raise TableRefusal(Why.OUT_OF_DATE)
    if context.chat:
        if table.chat_id != context.chat_id:
            raise HandlerRefusal("unknown-button")
    elif table.seat_of(context.by) is None:
        expected = table.kind is Kind.GROUP or table.invitee(context.me.id)
        if not ((action.access is Access.STRANGERS or action.watchers_get) and expected):
            raise TableRefusal(Why.OVER if table.phase is Phase.CLOSED else Why.NOT_SEATED)
    return table


async def table_for_command(
    context: Context, action: Action[...], argument: str = ""
) -> Table | None:
    """`None` if it could mean several, and the sender has been asked which."""
    tables = await (_meant_here(context, action) if context.chat else my_tables(context))
    if action.phase:  # if none is in that phase, any one will do to get the refusal
        tables = [table for table in tables if table.phase is action.phase] or tables[:1]
    return await one_of(context, tables, action, argument)


async def one_of(
    context: Context, tables: Sequence[Table], action: Action[...], argument: str = ""
) -> Table | None:
    if len(tables) == 1:
        return tables[0]
    question = WhichTable([table.id for table in tables], action.verb, argument)
    await context.reply(question, key=f"{action.verb}:{context.by}")
    return None


async def answers_which_table(context: Context) -> bool:
    """Whether the tapped message is our question to the sender about which table they mean."""
    message_id = context.tapped_message_id
    kept = await context.tx.messages.kept_as(context.chat_id, message_id) if message_id else None
    return bool(kept and kept.kind == WhichTable.kind and kept.asked_by in (context.by, None))


async def as_typed(context: Context) -> str:
    """What followed the command that the tapped question about tables is for."""
    facts = await context.tx.messages.facts_of(
        WhichTable.kind, context.chat_id, context.tapped_message_id or 0
    )
    if not facts:
        raise HandlerRefusal("unknown-button")
    return str(facts["argument"])


async def _meant_here(context: Context, action: Action[...]) -> list[Table]:
    here = await context.tx.tables.lock_live_at(context.chat_id, context.thread_id)
    if not here:
        raise HandlerRefusal("no-table", offer_game=True)
    if action.seats_the_sender:
        return several.to_join(here, context.by, context.now)
    replied_to = context.update.replied_to if isinstance(context.update, Command) else None
    return several.preferred(
        here,
        lambda table: several.sits_at(table, context.by),
        lambda table: table.seats_held_by(context.by),
        lambda table: table.seats_held_by(replied_to),
    )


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
