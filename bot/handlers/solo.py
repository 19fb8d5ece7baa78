"""Games against computers, and lessons, in the private chat."""

from dataclasses import replace

from bot.announcements import hand_screen
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_game, a_level, a_number
from games.protocol import AnyGame
from table import opening
from table.model import Ending, Kind

DOUBLE_TAP = 5.0


async def set_up(context: Context, name: str, opponents: str = "") -> None:
    game = _in_private(context, name)
    count = _opponents(game, opponents) if opponents else game.players[0] - 1
    await context.reply("solo", in_place=bool(opponents), game=game.id, opponents=count)


async def play(context: Context, name: str, level: str, opponents: str) -> None:
    game, me = _in_private(context, name), context.me
    if running := await context.tx.tables.lock_live(me.id, 0, Kind.SOLO):
        if running.opened_at > context.dealer.now() - DOUBLE_TAP:
            raise HandlerRefusal("table-in-use")
        if context.may_reply():
            await context.tx.messages.request(
                hand_screen(running, me.id, context.dealer.wall(), True)
            )
            await context.reply("running", running)
        return
    await _close_lesson(context)
    newcomer = await context.tx.people.newcomers([me.id], game.id)
    player = replace(context.player(), explained=() if newcomer else None)
    table = opening.solo_game(
        game, player, a_level(context, level), _opponents(game, opponents), context.dealer.moment()
    )
    await context.dealer.open(context.tx, table, me.id)


async def lesson(context: Context, name: str) -> None:
    game = _in_private(context, name)
    if not context.may_reply():
        return
    await _close_lesson(context)
    plan, moment = context.bot_info.screens[game.id].lesson, context.dealer.moment()
    table = opening.lesson(
        game, context.player(), plan.players, plan.first, plan.options, plan.log, moment
    )
    await context.dealer.open(context.tx, table, context.by)


async def _close_lesson(context: Context) -> None:
    if unfinished := await context.tx.tables.lock_live(context.me.id, 0, Kind.LESSON):
        await context.save(unfinished, unfinished.stopped(Ending.ENDED))


def _in_private(context: Context, name: str) -> AnyGame:
    if context.chat:
        raise HandlerRefusal("unknown-button")
    return a_game(context, name)


def _opponents(game: AnyGame, text: str) -> int:
    if a_number(text) + 1 not in game.players:
        raise HandlerRefusal("unknown-button")
    return a_number(text)
