"""Opening a table: a new game in a group, or a rematch."""

from dataclasses import replace

from bot import rate_limits
from bot.announcements import group_screen
from bot.handlers import solo
from bot.handlers.joining import join
from bot.handlers.lobby import choose_game, with_game
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_game
from table import lobby, opening
from table.model import Ending, Kind, Phase, Table

MOST_TABLES = 25  # that one person may be at and still open another


async def new_game(context: Context, name: str = "") -> None:
    if context.chat is None:
        await (
            solo.set_up(context, name) if name else context.reply("home", opening="home-new-game")
        )
        return
    game = a_game(context, name) if name else None
    running = await _running_table(context, context.thread_id, Kind.GROUP)
    if running and game and running.game is None and running.seat_of(context.by) is not None:
        await choose_game(context, running, game.id)
    elif running:
        await _point_to(context, running)
    else:
        host = context.player() if context.person else None
        table = opening.group_lobby(context.chat_id, context.thread_id, host, context.dealer.now())
        await _open(context, with_game(context, table, context.chat, game) if game else table)


async def rematch(context: Context, played: Table) -> None:
    if context.chat_id != played.chat_id:  # its button is under the result, and nowhere else
        raise HandlerRefusal("unknown-button")
    second = played.rematch_id and await context.tx.tables.lock(played.rematch_id)
    if second and second.phase is Phase.LOBBY:
        await join(context, second)
        return
    if not opening.rematch_is_open(played, context.dealer.now()):
        raise HandlerRefusal("rematch-gone")
    if played.seat_of(context.by) is None:
        raise HandlerRefusal("rematch-not-yours")
    if await _running_table(context, played.thread_id, played.kind):
        raise HandlerRefusal("table-in-use")
    table = await _open(
        context, opening.rematch(played, context.player(played), context.dealer.moment())
    )
    await context.save(played, replace(played, rematch_id=table.id))


async def _running_table(context: Context, thread_id: int, kind: Kind) -> Table | None:
    table = await context.tx.tables.lock_live(context.chat_id, thread_id, kind)
    if table and lobby.yields(table, context.dealer.now()):
        await context.save(table, table.stopped(Ending.IDLE))
        return None
    return table


async def _point_to(context: Context, running: Table) -> None:
    if context.tap:
        context.toast("table-in-use")
    elif context.may_reply():
        await context.tx.messages.request(group_screen(running, context.dealer.wall(), anew=True))
        await context.reply("running", running)


async def _open(context: Context, table: Table) -> Table:
    others = await context.tx.tables.lock_live_of(context.me.id) if context.person else []
    if sum(p.stays and p.person == context.by for t in others for p in t.players) >= MOST_TABLES:
        raise HandlerRefusal("too-many-tables", most=MOST_TABLES)
    if table.kind is Kind.GROUP and not context.spend(rate_limits.OPENINGS, table.chat_id):
        raise HandlerRefusal("slow-down")
    return await context.dealer.open(context.tx, table, context.by)
