from bot.features.turn.actions import show_hand
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context
from bot.framework.routing.tables import my_tables, one_of, table_for_command
from dealer import turns
from table import play, several
from table.model import Phase, Table
from table.refusals import NotAgreed
from table.undo import acts_so_far, is_offered


class ConfirmUndoing(MessageKind, kind="confirm-undoing"):
    acts: int
    seat: int


@table_action(verb="undo", rationed=False)
async def undo(
    context: Context, table: Table, acts: int | None = None, agreed: bool = False
) -> None:
    if await _take_back(context, table, acts, agreed):
        await context.say("undone")
    if agreed:
        await context.remove_tapped_message()


@action(command="undo")
async def undo_command(context: Context) -> None:
    if context.chat:
        if table := await table_for_command(context, undo):
            await undo(context, table)
        return
    table = await _meant_in_private(context)
    if table and await _take_back(context, table, None, agreed=False):
        await show_hand(context, table)


async def _take_back(context: Context, table: Table, acts: int | None, agreed: bool) -> bool:
    """False if the sender has been asked first."""
    try:
        await turns.undo(context.dealer, context.tx, table, context.me.id, acts, agreed)
    except NotAgreed:
        seat = play.seat_kept(table, context.by)
        await context.ask_first(ConfirmUndoing(acts_so_far(table.players[seat]), seat), table)
        return False
    return True


async def _meant_in_private(context: Context) -> Table | None:
    """The game that /undo means: the last one played.

    If other people are in that one, and another has a move to take back, it asks.
    """
    tables = several.preferred(await my_tables(context), lambda t: t.phase is Phase.PLAYING)
    last = max(tables, key=lambda table: (table.times.touched_at, table.id))
    if sum(player.level is None for player in last.players) == 1:
        return last
    undoable = (t for t in tables if is_offered(t, t.seats_held_by(context.by)[0]))
    return await one_of(context, [last, *undoable], undo)
