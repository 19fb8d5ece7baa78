import re

from bot.features.joining.actions import join
from bot.features.lobby.actions import acknowledge_in_lobby
from bot.features.turn.actions import show_private_table
from bot.framework import rate_limits
from bot.framework.routing.actions import action, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.tables import one_of, table_for_command
from bot.framework.screens.names import plain_names, tidy
from dealer import new_tables
from table import lobby, opening, series
from table.model import NO_CHAT, Phase, Table


@action(command="addguest", verb="guests", group_menu=30)
async def add_guest_command(context: Context, name: str = "") -> None:
    name = ",".join(names_in(name))
    if context.chat:
        table = await table_for_command(context, add_guest, name)
    else:
        table = await _lobby_in_private(context, name)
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
        if not me.reachable or lobby.guests_left_out(table, me.id):
            return
    names = names_in(name)
    for each in names or [""]:
        table = await context.change(
            table, lobby.add_guest, me.id, each, context.now, name_later=bool(context.tap)
        )
    context.spend_or_refuse(rate_limits.GUESTS, table.chat_id)
    key = "guests-added" if names[1:] else "guest-added" if names else "guest-unnamed"
    await acknowledge_in_lobby(context, table, key)


@action(command="renameguest")
async def rename_guest(context: Context, names: str = "") -> None:
    """At every table where the sender has a guest who is shown so."""
    old, new = (*names_in(names), "", "")[:2]
    found = [
        (table, seat)
        for table in await context.tx.tables.lock_live_of(context.me.id)
        for seat, shown in enumerate(plain_names(table, context.words))
        if table.players[seat].guest_of == context.by and shown.casefold() == old.casefold()
    ]
    if not (found and new):
        raise HandlerRefusal("which-guest")
    context.spend_or_refuse(rate_limits.GUESTS, found[0][0].chat_id)
    for table, seat in found:
        await context.change(table, series.with_guest_renamed, seat, new)
    await context.say("done")


@table_action(verb="youngguest")
async def guest_is_youngest(context: Context, table: Table, guest: int) -> None:
    await context.change(table, lobby.claim_youngest, context.me.id, context.now, guest)
    context.toast("done")


def names_in(typed: str) -> list[str]:
    return [name for name in map(tidy, re.split("[,;\n]", typed)) if name]


async def _lobby_in_private(context: Context, name: str) -> Table | None:
    """The lobby that the sender sits in, or else a new one on their phone.

    A tapped button never means a group's lobby, or one that has a link.
    """
    tables = await context.tx.tables.lock_live_of(context.me.id)
    lobbies = [
        table
        for table in tables
        if table.phase is Phase.LOBBY and table.seat_of(context.by) is not None
        if not context.tap or table.at_home
    ]
    if lobbies:
        return await one_of(context, lobbies, add_guest, name)
    if not context.tap and any(t.has_guests and t.is_only_for(context.by) for t in tables):
        raise HandlerRefusal("too-late-for-a-guest")
    context.spend_or_refuse(rate_limits.OPENINGS, NO_CHAT)
    table = opening.invited_lobby(context.me.player, context.now)  # with no link, unless they ask
    return await new_tables.open_lobby(context.dealer, context.tx, table, None)
