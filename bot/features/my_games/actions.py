from bot.features.turn.actions import show_private_table
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action, table_action
from bot.framework.routing.context import Context
from table.model import Table
from table.refusals import TableRefusal, Why


class MyGames(MessageKind, kind="my-games"):
    asked_at: float | None = None


@action(command="games", verb="games", link=True, private_menu=30)
async def my_games(context: Context) -> None:
    if context.chat:
        await context.send_to_private(my_games.payload())
    else:
        await context.reply(MyGames(context.dealer.wall()))


@table_action(verb="goto", access=Access.PRIVATE, rationed=False)
async def go_to(context: Context, table: Table) -> None:
    if not table.live:
        raise TableRefusal(Why.OVER)
    await show_private_table(context, table)
