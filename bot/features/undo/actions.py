from bot.features.turn.actions import show_hand
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context
from bot.framework.routing.tables import my_tables, table_for_command
from dealer import turns
from table.model import Phase, Table


@table_action(verb="undo", rationed=False)
async def undo(context: Context, table: Table, acts: int | None = None) -> None:
    context.toast(await _take_back(context, table, acts))


@action(command="undo")
async def undo_command(context: Context) -> None:
    """In private it means the game against computers that the sender touched last."""
    if context.chat:
        if table := await table_for_command(context, undo):
            await context.say(await _take_back(context, table, None))
        return
    table = max(await my_tables(context), key=_likelihood)
    told = await _take_back(context, table, None)
    await show_hand(context, table)
    if told == "undone":  # the hand says the rest
        await context.say(told)


async def _take_back(context: Context, table: Table, acts: int | None) -> str:
    """Gives the message that says so."""
    undone = await turns.undo(context.dealer, context.tx, table.id, context.me.id, acts)
    first = sum(player.undos for player in undone.players) == 1
    return "undone" if first and not undone.practice else "undone-briefly"


def _likelihood(table: Table) -> tuple[bool, bool, float]:
    alone = sum(player.level is None for player in table.players) == 1
    return table.phase is Phase.PLAYING, alone, table.touched_at
