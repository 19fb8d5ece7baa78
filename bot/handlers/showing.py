"""Finding a table again: its message in the group, a hand, and its menu."""

from dataclasses import replace

from bot.handlers.finding import my_tables, table_for_command
from bot.handlers.replies import acknowledge
from bot.handlers.visit import Declined, Visit
from dealer.announcements import group_screen, hand_screen
from table import lobby, play
from table.model import Kind, Phase, Table
from table.refusals import Refused, Why


async def show_table(visit: Visit, table: Table, _: str = "") -> None:
    if not table.live:
        raise Refused(Why.OVER)
    if visit.chat is None and not visit.tap and table.phase is Phase.PLAYING:
        await show_hand(visit, table)  # it holds the whole table, and this is where they asked
        return
    if table.kind is not Kind.GROUP:
        raise Declined("unknown-button")
    if visit.chat is None and table.phase is Phase.PLAYING:
        play.seat_kept(table, visit.by)  # someone put out of the group must not post there
    if visit.chat is None and table.cut_off:
        raise Declined("status-cut-off")
    if visit.may_reply(table.chat_id):
        await visit.tx.messages.want(group_screen(table, visit.dealer.wall(), anew=True))
        await acknowledge(visit, "table-is-sent")


async def hand_command(visit: Visit, _: str) -> None:
    if visit.chat is None:
        tables = await my_tables(visit)
        for table in [t for t in tables if t.phase is Phase.PLAYING] or tables:
            await show_hand(visit, table)
    elif here := await table_for_command(visit):
        await show_hand(visit, here)
        if not visit.me.reachable:
            await visit.reply("open-the-chat", here, topic=str(visit.by), name=visit.me.name)
        else:
            await visit.say("hand-is-sent")


async def show_hand(visit: Visit, table: Table) -> None:
    play.seat_in_game(table, visit.by)
    me = visit.me
    if me.reachable and visit.may_reply(me.id):
        want = hand_screen(table, me.id, visit.dealer.wall(), anew=True)
        await visit.tx.messages.want(replace(want, facts={"asked_for": True}))


async def menu(visit: Visit, table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        lobby.seat_in(table, visit.by)
    await visit.reply("table-menu", table)
