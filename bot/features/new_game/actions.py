from bot.features.group_table.actions import request_table
from bot.features.joining.actions import Seated, check_in_the_group, join_an_open_lobby
from bot.features.lobby.actions import choose_game
from bot.features.solo import actions as solo
from bot.features.welcome.actions import Home
from bot.framework import rate_limits
from bot.framework.routing.actions import Access, action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, styled
from dealer import new_tables
from games.kit.game import AnyGame
from locales.loader import Words
from table import lobby, opening, several
from table.model import Kind, Table

Place = tuple[int, int]  # a group, and its topic


@action(command="newgame", verb="new", group_menu=10, private_menu=10)
async def new_game(context: Context, game: AnyGame | None = None) -> None:
    if context.chat is None:
        await (solo.set_up(context, game) if game else context.reply(Home("home-new-game")))
        return
    place, now = _this_place(context), context.now
    here = await new_tables.tables_here(context.dealer, context.tx, *place, context.by)
    gathering = (t for t in several.open_to(here, context.by) if not lobby.is_idle(t, now))
    running = several.table_of(here, context.by, now) or next(gathering, None)
    if running and game and running.game is None and running.seat_of(context.by) is not None:
        await choose_game(context, running, game)
    elif running:
        await _show_running_table(context, running)
    else:
        await _open(context, place, game)


@action(verb="another")
async def another_table(context: Context, game: AnyGame | None) -> None:
    """The first person to tap this opens a table, and those who follow join it."""
    await _sit_at_another(context, _this_place(context), game)


@table_action(verb="beside", access=Access.STRANGERS)
async def table_beside(context: Context, table: Table) -> None:
    """Like `another_table`, for someone who was asked to this table in private and got no seat."""
    if table.kind is not Kind.GROUP:
        raise HandlerRefusal("unknown-button")
    await check_in_the_group(context, table)
    if opened := await _sit_at_another(context, (table.chat_id, table.thread_id), table.game):
        await context.reply(Seated(), opened, in_place=context.chat is None)


def new_game_button(words: Words) -> Button:
    return styled(new_game.button(words("button-new-game")), "primary")


def another_table_button(scene: Scene) -> Button:
    return another_table.button(scene.words("button-another-table"), scene.table.game)


def _this_place(context: Context) -> Place:
    if context.chat is None:
        raise HandlerRefusal("unknown-button")
    if context.tap and context.tap.topic_unknown:
        raise HandlerRefusal("topic-unknown")
    return context.chat_id, context.thread_id


async def _sit_at_another(context: Context, place: Place, game: AnyGame | None) -> Table | None:
    """Seats the sender at an open lobby or a new one. Returns the table only if it is new."""
    here = await new_tables.tables_here(context.dealer, context.tx, *place, context.by)
    if await join_an_open_lobby(context, here):
        return None
    context.toast("you-are-seated")
    return await _open(context, place, game)


async def _open(context: Context, place: Place, game: AnyGame | None) -> Table:
    table = opening.group_lobby(*place, context.me.player if context.person else None, context.now)
    table = await new_tables.open_lobby(context.dealer, context.tx, table, game)
    context.spend_or_refuse(rate_limits.OPENINGS, table.chat_id)
    return table


async def _show_running_table(context: Context, running: Table) -> None:
    if context.tap and not several.is_slow(running, context.now):
        context.toast("refused-table-in-use")
    elif context.may_reply():
        await context.tx.messages.request(request_table(running, context.dealer.wall(), anew=True))
        await context.reply(solo.Running(), running)
