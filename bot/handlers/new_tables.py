"""Opening a table: a new game in a group, or a rematch."""

from dataclasses import replace

from bot import allowances
from bot.handlers import solo
from bot.handlers.finding import a_game
from bot.handlers.gathering import choose_game, with_game
from bot.handlers.joining import join
from bot.handlers.visit import Declined, Visit
from dealer.announcements import group_screen
from table import lobby, opening
from table.model import Ending, Kind, Phase, Table

MOST_TABLES = 25  # that one person may be at and still open another


async def new_game(visit: Visit, name: str = "") -> None:
    if visit.chat is None:
        await (solo.set_up(visit, name) if name else visit.reply("home", opening="home-new-game"))
        return
    game = a_game(visit, name) if name else None
    running = await _running_table(visit, visit.thread_id, Kind.GROUP)
    if running and game and running.game is None and running.seat_of(visit.by) is not None:
        await choose_game(visit, running, game.id)
    elif running:
        await _point_to(visit, running)
    else:
        host = visit.player() if visit.person else None
        table = opening.group_lobby(visit.chat_id, visit.thread_id, host, visit.dealer.now())
        await _open(visit, with_game(visit, table, visit.chat, game) if game else table)


async def rematch(visit: Visit, played: Table) -> None:
    if visit.chat_id != played.chat_id:  # its button is under the result, and nowhere else
        raise Declined("unknown-button")
    second = played.rematch_id and await visit.tx.tables.hold(played.rematch_id)
    if second and second.phase is Phase.LOBBY:
        await join(visit, second)
        return
    if not opening.rematch_is_open(played, visit.dealer.now()):
        raise Declined("rematch-gone")
    if played.seat_of(visit.by) is None:
        raise Declined("rematch-not-yours")
    if await _running_table(visit, played.thread_id, played.kind):
        raise Declined("table-in-use")
    table = await _open(visit, opening.rematch(played, visit.player(played), visit.dealer.moment()))
    await visit.save(played, replace(played, rematch_id=table.id))


async def _running_table(visit: Visit, thread_id: int, kind: Kind) -> Table | None:
    table = await visit.tx.tables.hold_live(visit.chat_id, thread_id, kind)
    if table and lobby.yields(table, visit.dealer.now()):
        await visit.save(table, table.stopped(Ending.IDLE))
        return None
    return table


async def _point_to(visit: Visit, running: Table) -> None:
    if visit.tap:
        visit.toast("table-in-use")
    elif visit.may_reply():
        await visit.tx.messages.want(group_screen(running, visit.dealer.wall(), anew=True))
        await visit.reply("running", running)


async def _open(visit: Visit, table: Table) -> Table:
    others = await visit.tx.tables.hold_live_of(visit.me.id) if visit.person else []
    if sum(p.stays and p.person == visit.by for t in others for p in t.players) >= MOST_TABLES:
        raise Declined("too-many-tables", most=MOST_TABLES)
    if table.kind is Kind.GROUP and not visit.spend(allowances.OPENINGS, table.chat_id):
        raise Declined("slow-down")
    return await visit.dealer.open(visit.tx, table, visit.by)
