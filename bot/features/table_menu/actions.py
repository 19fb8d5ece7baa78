from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from table import lobby
from table.model import Phase, Table


class TableMenu(MessageKind, kind="table-menu"):
    pass


@table_action(verb="more", link=True)
async def menu(context: Context, table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        lobby.seat_in(table, context.by)
    await context.reply(TableMenu(), table)
