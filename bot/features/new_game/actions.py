from bot.features.group_table.announcements import request_table
from bot.features.joining.actions import join
from bot.features.lobby.actions import choose_game
from bot.features.solo import actions as solo
from bot.features.solo.actions import Running
from bot.features.welcome.actions import Home
from bot.framework import rate_limits
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, styled
from dealer import new_tables
from games.kit.game import AnyGame
from locales.loader import Words
from table import lobby, several
from table.model import Table
from table.refusals import TableRefusal, Why


@action(command="newgame", verb="new", group_menu=10, private_menu=10)
async def new_game(context: Context, game: AnyGame | None = None) -> None:
    if context.chat is None:
        await (solo.set_up(context, game) if game else context.reply(Home("home-new-game")))
        return
    here, now = await _tables_here(context), context.now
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
    here, now = await _tables_here(context), context.now
    if several.table_of(here, context.by, now):
        raise TableRefusal(Why.SEATED_ELSEWHERE)
    if gathering := [t for t in several.open_to(here, context.by) if not several.is_slow(t, now)]:
        await join(context, gathering[0])
    else:
        await _open(context, game)
        context.toast("you-are-seated")


def ration(context: Context, opened: Table) -> None:
    if opened.shared and not context.spend(rate_limits.OPENINGS, opened.chat_id):
        raise HandlerRefusal("slow-down")


def new_game_button(words: Words) -> Button:
    return styled(new_game.button(words("button-new-game")), "primary")


def another_table_button(scene: Scene) -> Button:
    return another_table.button(scene.words("button-another-table"), scene.table.game)


async def _tables_here(context: Context) -> list[Table]:
    if context.chat is None:
        raise HandlerRefusal("unknown-button")
    if context.tap and context.tap.topic_unknown:
        raise HandlerRefusal("topic-unknown")
    return await new_tables.tables_here(
        context.dealer, context.tx, context.chat_id, context.thread_id, context.by
    )


async def _open(context: Context, game: AnyGame | None) -> None:
    assert context.chat is not None
    host = context.player() if context.person else None
    place = context.chat_id, context.thread_id
    ration(context, await new_tables.open_lobby(context.dealer, context.tx, *place, host, game))


async def _point_to(context: Context, running: Table) -> None:
    if context.tap and not several.is_slow(running, context.now):
        context.toast("refused-table-in-use")
    elif context.may_reply():
        await context.tx.messages.request(request_table(running, context.dealer.wall(), anew=True))
        await context.reply(Running(), running)
