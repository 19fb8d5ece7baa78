"""Changing the clock of a game that is under way."""

from bot.handlers.seats import acts_as_admin_in_charge
from bot.message_kinds import MessageKind
from bot.routing.actions import table_action
from bot.routing.context import Context
from bot.screens.options import option_label
from table.model import Table
from table.options import CLOCK


class WhichClock(MessageKind, kind="which-clock"):
    pass


@table_action(verb="clock")
async def change_clock(context: Context, table: Table, seconds: int | None = None) -> None:
    admin = acts_as_admin_in_charge(context, table)
    if seconds is None:
        await context.reply(WhichClock(), table, in_place=True)
        return
    await context.dealer.set_clock(context.tx, table.id, context.by, admin, seconds)
    await context.remove_tapped_message()
    context.toast("option-set", value=option_label("", CLOCK, seconds, context.words))
