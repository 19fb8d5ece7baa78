"""Opening a table: a new game in a group, or a rematch."""

from bot import rate_limits
from bot.handlers import solo
from bot.handlers.joining import Seated, join
from bot.handlers.lobby import choose_game
from bot.handlers.showing import Running, show_hand
from bot.handlers.welcome import Home
from bot.routing.actions import action, table_action
from bot.routing.context import Context, HandlerRefusal
from bot.table_messages import group_screen
from games.protocol import AnyGame
from table import lobby, several
from table.model import Kind, Phase, Table
from table.refusals import TableRefusal, Why


@action(command="newgame", verb="new", group_menu=10, private_menu=10)
async def new_game(context: Context, game: AnyGame | None = None) -> None:
    if context.chat is None:
        await (solo.set_up(context, game) if game else context.reply(Home("home-new-game")))
        return
    here, now = await _tables_here(context), context.dealer.now()
    gathering = (t for t in several.open_to(here, context.by) if not lobby.is_idle(t, now))
    running = several.table_of(here, context.by, now) or next(gathering, None)
    if running and game and running.game is None and running.seat_of(context.by) is not None:
        await choose_game(context, running, game)
    elif running:
        await _point_to(context, running)
    else:
        await _open(context, game)


@action(verb="another")
async def another_table(context: Context, game: AnyGame | None) -> None:
    """Of those who tap it one after another, the first opens it and the rest sit down there."""
    here, now = await _tables_here(context), context.dealer.now()
    if several.table_of(here, context.by, now):
        raise TableRefusal(Why.SEATED_ELSEWHERE)
    if gathering := [t for t in several.open_to(here, context.by) if not several.is_slow(t, now)]:
        await join(context, gathering[0])
    else:
        await _open(context, game)
        context.toast("you-are-seated")


async def _tables_here(context: Context) -> list[Table]:
    if context.chat is None:
        raise HandlerRefusal("unknown-button")
    return await context.dealer.tables_here(
        context.tx, context.chat_id, context.thread_id, context.by
    )


async def _open(context: Context, game: AnyGame | None) -> None:
    assert context.chat is not None
    host = context.player() if context.person else None
    place, presets = (context.chat_id, context.thread_id), context.bot_info.presets(context.chat)
    _ration(context, await context.dealer.open_lobby(context.tx, *place, host, game, presets))


@table_action(verb="again")
async def rematch(context: Context, played: Table) -> None:
    if context.chat is None and (begun := await _rematch_under_way(context, played)):
        await show_hand(context, begun)
    elif context.chat is None and played.kind is Kind.GROUP:
        await _rematch_from_private(context, played)
    elif played.kind is Kind.INVITED:
        await _rematch_of_invited(context, played)
    elif context.chat_id != played.chat_id:  # its button is under a result, and nowhere else
        raise HandlerRefusal("unknown-button")
    elif second := await context.dealer.rematch_lobby(context.tx, played):
        await join(context, second)
    else:
        caller = context.player()
        _ration(context, await context.dealer.rematch(context.tx, played.id, caller))


async def _rematch_under_way(context: Context, played: Table) -> Table | None:
    """If the sender is playing in it."""
    table = await context.tx.tables.get(played.rematch_id) if played.rematch_id else None
    playing = table and table.phase is Phase.PLAYING and several.sits_at(table, context.by)
    return table if playing else None


async def _rematch_from_private(context: Context, played: Table) -> None:
    """The table still opens in the group. The result stays, with the answer under it."""
    if played.seat_of(context.by) is None:
        raise TableRefusal(Why.REMATCH_NOT_YOURS)
    if context.by in played.barred or context.is_member(played.chat_id) is False:
        raise HandlerRefusal("not-in-the-group")
    already_open = await context.dealer.rematch_lobby(context.tx, played)
    table = await context.dealer.rematch(context.tx, played.id, context.player())
    if not already_open:
        _ration(context, table)
    context.toast("you-are-seated")
    await context.reply(Seated(), table)


async def _rematch_of_invited(context: Context, played: Table) -> None:
    already_open = await context.dealer.rematch_lobby(context.tx, played)
    table = await context.dealer.rematch(context.tx, played.id, context.player())
    if not already_open and table.phase is Phase.LOBBY:
        _ration(context, table)


async def _point_to(context: Context, running: Table) -> None:
    if context.tap and not several.is_slow(running, context.dealer.now()):
        context.toast("refused-table-in-use")
    elif context.may_reply():
        await context.tx.messages.request(group_screen(running, context.dealer.wall(), anew=True))
        await context.reply(Running(), running)


def _ration(context: Context, opened: Table) -> None:
    if opened.shared and not context.spend(rate_limits.OPENINGS, opened.chat_id):
        raise HandlerRefusal("slow-down")
