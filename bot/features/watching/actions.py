from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button
from dealer import watching
from games.displays import PAGES
from table import play, several
from table.model import LONGEST_LOG, Table
from table.refusals import TableRefusal, Why

MOVES, STEP = "moves", "step"


class Watched(MessageKind, kind="watched"):
    """The game as far as it had gone. It is not tied to its table, and so is never redrawn: a move
    costs no message for each watcher."""

    table: int
    entries: int  # of the log
    what: str  # MOVES or STEP
    at: int  # the page, counted back from the latest; or the entry


class MovesSoFar(MessageKind, kind="moves-so-far"):
    """For a player, and so it is redrawn at each move."""

    page: int  # counted back from the latest


@table_action(verb="watch", link=True, access=Access.STRANGERS, rationed=False)
async def watch(context: Context, table: Table) -> None:
    if context.chat:
        await context.send_to_private(watch.payload(table))
    else:
        await _show(context, table, MOVES if table.live else STEP, 0, in_place=False)


@table_action(verb="moves", link=True, access=Access.PRIVATE, watchers_get=watch)
async def moves_so_far(context: Context, table: Table, page: int | None = None) -> None:
    play.seat_kept(table, context.by)
    await context.reply(MovesSoFar(page or 0), table, in_place=page is not None)


@action(verb="look", access=Access.PRIVATE)
async def look(context: Context, what: str, table_id: int, at: int) -> None:
    """This is no `table_action`, which would lock the table and make players' moves wait."""
    await _show(context, await context.tx.tables.get(table_id), what, at, in_place=True)


def page_button(scene: Scene, label: str) -> list[Button]:
    """Opens a live table in the Mini App, if it can. In a group, Telegram allows only a link."""
    table, address = scene.table, scene.bot_info.app_url
    if not (address and table.live and scene.game_id in PAGES):
        return []
    if scene.viewer and not scene.personal:
        return [Button(label, app_url=f"{address}?table={table.id}")]
    link = scene.bot_info.app_link(table.id)
    return [Button(label, url=link)] if link else []


def watch_button(scene: Scene, label: str) -> Button:
    """For the group. It opens the page where it can, and else the moves so far in private."""
    return next(iter(page_button(scene, label)), watch.button(label, scene.table))


async def _show(context: Context, table: Table | None, what: str, at: int, in_place: bool) -> None:
    if table is None or not watching.has_watchers(table) or not await _admitted(context, table):
        raise HandlerRefusal("watch-members-only")
    if table.state is None:
        raise TableRefusal(Why.NOT_BEGUN if table.live else Why.OVER)
    what = MOVES if what == MOVES else STEP
    watched = Watched(table.id, table.turn.number, what, min(at, LONGEST_LOG))
    await context.reply(watched, key=str(table.id), in_place=in_place)


async def _admitted(context: Context, table: Table) -> bool:
    dealer, tx, me = context.dealer, context.tx, context.me.id
    if several.sits_at(table, me) or await watching.was_just_admitted(dealer, tx, table, me):
        return True
    return await watching.admit(dealer, tx, table, me, context.is_member(table.chat_id))
