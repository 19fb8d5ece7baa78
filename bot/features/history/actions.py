from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action, table_action
from bot.framework.routing.context import Context
from bot.framework.screens.scene import Scene
from bot.framework.screens.screen import Button
from table import reviewing
from table.model import Table

LAST_PAGE = 100_000


class History(MessageKind, kind="history"):
    page: int


class PastGame(MessageKind, kind="past-game"):
    step: int


class RecordFile(MessageKind, kind="record"):
    pass


@action(command="history", verb="history", private_menu=50, link=True)
async def history(context: Context, _word: str = "", page: int | None = None) -> None:
    """`_word` comes before the page, since a number in first place would be read as a table."""
    if context.chat:
        await context.send_to_private(history.payload())
    else:
        await context.reply(History(min(page or 0, LAST_PAGE)), in_place=page is not None)


@table_action(verb="past", link=True, access=Access.PRIVATE)
async def past_game(context: Context, table: Table, step: int = 0) -> None:
    reviewing.check_open(table, context.dealer.today())
    await context.reply(PastGame(step), table, in_place=True)


@table_action(verb="record", access=Access.PRIVATE)
async def record(context: Context, table: Table) -> None:
    reviewing.check_open(table, context.dealer.today())
    await context.reply(RecordFile(), table)


def download_button(scene: Scene) -> Button:
    return record.button(scene.words("button-record"), scene.table)
