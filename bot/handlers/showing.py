"""Finding a table again: its message in the group, a hand, and its menu."""

from dataclasses import dataclass

from bot.handlers.joining import OpenTheChat, Seated
from bot.handlers.replies import acknowledge
from bot.message_kinds import MessageKind
from bot.routing.actions import action, table_action
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import my_tables, table_for_command
from bot.table_messages import group_screen, hand_screen, private_lobby
from table import lobby, play
from table.model import Kind, Phase, Table
from table.refusals import TableRefusal, Why


class TableMenu(MessageKind, kind="table-menu"):
    pass


@dataclass(frozen=True)
class Running(MessageKind, kind="running"):
    """The reply to a call for a new game while this one is on."""


@table_action(command="table", verb="table", group_menu=20)
async def show_table(context: Context, table: Table) -> None:
    if not table.live:
        raise TableRefusal(Why.OVER)
    if context.chat is None and not context.tap and table.phase is Phase.PLAYING:
        await show_hand(context, table)  # it holds the whole table, and this is where they asked
        return
    if table.kind is Kind.INVITED:
        await show_private_table(context, table)
        return
    if table.kind is not Kind.GROUP:
        raise HandlerRefusal("unknown-button")
    if context.chat is None and table.phase is Phase.PLAYING:
        play.seat_kept(table, context.by)  # someone put out of the group must not post there
    if context.chat is None and table.cut_off:
        raise HandlerRefusal("status-cut-off")
    if context.may_reply(table.chat_id):
        await context.tx.messages.request(group_screen(table, context.dealer.wall(), anew=True))
        await acknowledge(context, "table-is-sent")


@action(command="hand", private_menu=20)
async def hand_command(context: Context) -> None:
    if context.chat is None:
        tables = await my_tables(context)
        for table in [t for t in tables if t.phase is Phase.PLAYING] or tables:
            await (show_private_table if table.kind is Kind.INVITED else show_hand)(context, table)
    elif here := await table_for_command(context, show_hand):
        await show_hand(context, here)
        if not context.me.reachable:
            await context.reply(OpenTheChat(context.me.name, context.by), here, key=str(context.by))
        else:
            await context.say("hand-is-sent")


@table_action(verb="hand", link=True, phase=Phase.PLAYING)
async def show_hand(context: Context, table: Table) -> None:
    play.seat_in_game(table, context.by)
    me, now = context.me, context.dealer.wall()
    if me.reachable and context.may_reply(me.id):
        await context.dealer.cover(context.tx, table.id, me.id)
        await context.tx.messages.request(hand_screen(table, me.id, now, anew=True, asked_for=True))


@table_action(verb="more", link=True)
async def menu(context: Context, table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        lobby.seat_in(table, context.by)
    await context.reply(TableMenu(), table)


async def back_to_the_table(context: Context) -> bool:
    """Show the sender's most pressing table in their private chat. False if they sit at none."""
    me = context.me.id
    mine = [
        (
            table.to_move in table.seats_held_by(me),
            table.phase is Phase.PLAYING,
            table.touched_at,
            table,
        )
        for table in await context.tx.tables.lock_live_of(me)
        if (seat := table.seat_of(me)) is not None and table.players[seat].stays
    ]
    if not mine:
        return False
    *_, table = max(mine, key=lambda found: found[:3])
    await show_private_table(context, table)
    return True


async def show_private_table(context: Context, table: Table) -> None:
    """At the bottom of the sender's private chat: their hand, or the lobby that they sit in."""
    if table.phase is Phase.PLAYING:
        await show_hand(context, table)
    elif table.kind is Kind.GROUP:
        await context.reply(Seated(), table)
    elif context.may_reply():
        shown = private_lobby(table, context.me.id, context.dealer.wall(), anew=True)
        await context.tx.messages.request(shown)
