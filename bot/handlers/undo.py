"""Taking a move back."""

from bot.announcements import Urgency, hand_screen
from bot.routing.actions import action, table_action
from bot.routing.context import Context
from bot.routing.tables import my_tables, table_for_command
from table.model import Phase, Table


@table_action(verb="undo", rationed=False)
async def undo(context: Context, table: Table, acts: int | None) -> None:
    undone = await context.dealer.undo(context.tx, table.id, context.me.id, acts)
    seat = undone.seat_of(context.by)
    first = seat is not None and undone.players[seat].undos == 1 and not undone.practice
    await context.say("undone" if first else "undone-briefly")


@action(command="undo", private_menu=35)
async def undo_command(context: Context) -> None:
    """In private it means the game against computers that the sender touched last."""
    if context.chat:
        table = await table_for_command(context)
    else:
        table = max(await my_tables(context), key=_likelihood)
    if table:
        await undo(context, table, None)
        after_the_reply = context.dealer.wall() + Urgency.MOVER
        hand = hand_screen(table, context.me.id, after_the_reply, anew=True, asked_for=True)
        await context.tx.messages.request(hand)


def _likelihood(table: Table) -> tuple[bool, bool, float]:
    alone = sum(player.level is None for player in table.players) == 1
    return table.phase is Phase.PLAYING, alone, table.touched_at
