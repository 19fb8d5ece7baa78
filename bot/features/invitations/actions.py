import re

from bot.features.joining.actions import asks_about_guests
from bot.features.turn.actions import show_private_table
from bot.framework import rate_limits
from bot.framework.routing.actions import Access, Outsiders, action, table_action
from bot.framework.routing.context import Context
from dealer import access, lobbies, new_tables
from games.kit.game import AnyGame
from table import invitations, opening
from table.model import NO_CHAT, Kind, Phase, Table
from table.refusals import TableRefusal, Why

TOKEN = re.compile(r"([0-9a-f]{32})t([0-9]{1,18})")  # the secret, and the table's id


def token_of(table: Table) -> str:
    return f"{table.admission.invitation}t{table.id}"


@action(command="invite", verb="invite", access=Access.PRIVATE)
async def invite(context: Context, game: AnyGame | None = None) -> None:
    dealer, tx = context.dealer, context.tx
    table = await _lobby_to_go_on_with(context, game)
    if table is None:
        context.spend_or_refuse(rate_limits.OPENINGS, NO_CHAT)
        table = opening.invited_lobby(context.me.player, context.now)
        await new_tables.open_lobby(dealer, tx, invitations.with_new_link(table, dealer.rng), game)
        return
    table = await context.change(table, invitations.give_link, context.me.id, context.dealer.rng)
    if game and table.game is None:
        table = await lobbies.choose_game(dealer, tx, table, context.by, game)
    await show_private_table(context, table)


@table_action(verb="link", access=Access.PRIVATE)
async def give_link(context: Context, table: Table) -> None:
    await context.change(table, invitations.give_link, context.me.id, context.dealer.rng)


@action(verb="to", link=True, access=Access.PRIVATE, open_to=Outsiders.STRANGERS)
async def accept(context: Context, token: str) -> None:
    found = TOKEN.fullmatch(token)
    table = await context.tx.tables.lock(int(found[2])) if found else None
    if found is None or table is None or table.kind is not Kind.INVITED:
        raise TableRefusal(Why.INVITATION_GONE)
    if table.live and table.seats_held_by(context.by):
        await show_private_table(context, table)
    elif not await asks_about_guests(context, table):
        context.spend_or_refuse(rate_limits.GROUP_ACTIONS, NO_CHAT)  # each arrival rings the host
        seated = invitations.accept(table, context.me.player, found[1], context.now)
        await access.admit_invited(context.dealer.marks, context.tx, table, context.me)
        await context.dealer.save(context.tx, table, seated, context.by)


async def _lobby_to_go_on_with(context: Context, game: AnyGame | None) -> Table | None:
    """The sender's own invited lobby, if nobody else has come to it yet."""
    for table in reversed(await context.tx.tables.lock_live_of(context.me.id)):
        mine = table.kind is Kind.INVITED and table.phase is Phase.LOBBY
        alone = table.is_only_for(context.by) and not table.admission.invitees
        suits = game is None or table.game in (None, game)
        if mine and alone and suits:
            return table
    return None
