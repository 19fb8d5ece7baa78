from bot.features.invitations.actions import ration_opening
from bot.features.joining.actions import join
from bot.features.lobby.actions import acknowledge_in_lobby
from bot.features.turn.actions import show_private_table
from bot.framework import rate_limits
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.tables import one_of, table_for_command
from bot.framework.screens.names import tidy
from dealer import new_tables
from table import lobby
from table.model import Kind, Phase, Table


@action(command="addguest", verb="guests", group_menu=30)
async def add_guest_command(context: Context, name: str = "") -> None:
    if context.chat:
        table = await table_for_command(context, add_guest, tidy(name))
    else:
        table = await _lobby_in_private(context, tidy(name))
    tapped_again = context.tap and context.chat is None and table and table.has_guests
    if table and tapped_again:
        await show_private_table(context, table)
    elif table:
        await add_guest(context, table, name)


@table_action(verb="guest", phase=Phase.LOBBY, seats_the_sender=True)
async def add_guest(context: Context, table: Table, name: str = "") -> None:
    me = context.me
    if table.phase is Phase.LOBBY and (table.seat_of(me.id) is None or not me.reachable):
        await join(context, table)  # a guest comes with their person
        if not me.reachable:
            return
    table = await context.change(
        table, lobby.add_guest, me.id, tidy(name), context.now, name_later=bool(context.tap)
    )
    if not context.spend(rate_limits.GUESTS, table.chat_id):
        raise HandlerRefusal("slow-down")
    await acknowledge_in_lobby(context, table, "guest-added" if tidy(name) else "guest-unnamed")


@table_action(verb="youngguest")
async def guest_is_youngest(context: Context, table: Table, guest: int) -> None:
    await context.change(table, lobby.claim_youngest, context.me.id, context.now, guest)
    context.toast("done")


async def _lobby_in_private(context: Context, name: str) -> Table | None:
    """The lobby that the sender sits in, or else a new one at home. The button means the latter."""
    lobbies = [
        table
        for table in await context.tx.tables.lock_live_of(context.me.id)
        if table.phase is Phase.LOBBY and table.seat_of(context.by) is not None
        if not context.tap or (table.kind is Kind.INVITED and not table.admission.invitation)
    ]
    if lobbies:
        return await one_of(context, lobbies, add_guest, name)
    ration_opening(context)
    return await new_tables.open_at_home(context.dealer, context.tx, context.player())
