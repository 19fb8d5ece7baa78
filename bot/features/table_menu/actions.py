from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from table import lobby
from table.model import Phase, Table


class TableMenu(MessageKind, kind="table-menu"):
    pass


class BystanderMenu(MessageKind, kind="bystander-menu"):
    """In the group, since its reader may never have opened the private chat."""


@table_action(verb="more", link=True)
async def menu(context: Context, table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        lobby.seat_in(table, context.by)
    if context.chat is None or table.phase is Phase.LOBBY:
        await context.reply(TableMenu(), table)
    elif table.seats_held_by(context.by):
        await context.send_to_private(menu.payload(table))
    else:
        await context.reply(BystanderMenu(), table)
