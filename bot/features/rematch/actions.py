from bot.features.joining.actions import Seated, asks_about_guests, join
from bot.features.new_game.actions import new_game_button
from bot.features.turn.actions import show_hand
from bot.framework import rate_limits
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button, styled
from dealer import rematches
from table import several
from table.model import Ending, Kind, Phase, Table
from table.opening import was_removed
from table.refusals import TableRefusal, Why


@table_action(verb="again")
async def rematch(context: Context, played: Table) -> None:
    second = await rematches.lobby_after(context.tx, played)
    if second and await asks_about_guests(context, second):
        return
    following = None if context.chat else await rematches.next_table(context.tx, played)
    if following and following.phase is Phase.PLAYING and several.sits_at(following, context.by):
        await show_hand(context, following)
    elif context.chat is None and played.kind is Kind.GROUP:
        await _rematch_from_private(context, played)
    elif played.kind is Kind.INVITED:
        await _call(context, played)
    elif context.chat_id != played.chat_id:  # its button is under a result, and nowhere else
        raise HandlerRefusal("unknown-button")
    elif second:
        await join(context, second)
    else:
        await _call(context, played)


def after_a_game(scene: Scene) -> list[Button]:
    again = styled(rematch.button(scene.words("button-rematch"), scene.table), "success")
    # A rematch would open in the group, so the bot must be able to write there.
    offered = not (scene.table.cut_off or was_removed(scene.table, scene.viewer))
    return [*[again] * offered, new_game_button(scene.words)]


def after_a_stop(scene: Scene) -> list[Button]:
    table, words = scene.table, scene.words
    if not table.shared or table.stop.ending is Ending.IDLE or was_removed(table, scene.viewer):
        return [new_game_button(words)]
    return [rematch.button(words("button-rematch"), table), new_game_button(words)]


async def _rematch_from_private(context: Context, played: Table) -> None:
    """Calls a rematch from a private chat. Its table still opens in the group."""
    if played.seat_of(context.by) is None:
        raise TableRefusal(Why.REMATCH_NOT_YOURS)
    member = context.is_member(played.chat_id)
    if await rematches.has_left_the_group(context.tx, played, context.me.id, member):
        raise HandlerRefusal("not-in-the-group")
    table = await _call(context, played)
    context.toast("you-are-seated")
    await context.reply(Seated(), table)


async def _call(context: Context, played: Table) -> Table:
    table, opened_a_lobby = await rematches.call(
        context.dealer, context.tx, played, context.me.player
    )
    if opened_a_lobby:
        context.spend_or_refuse(rate_limits.OPENINGS, table.chat_id)
    return table
