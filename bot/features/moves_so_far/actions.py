from dataclasses import dataclass

from bot.features.watching.actions import watch
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, table_action
from bot.framework.routing.context import Context
from table import play
from table.model import Table


@dataclass(frozen=True)
class MovesSoFar(MessageKind, kind="moves-so-far"):
    page: int  # counted back from the latest


@table_action(verb="moves", link=True, access=Access.PRIVATE, watchers_get=watch)
async def moves_so_far(context: Context, table: Table, page: int | None = None) -> None:
    play.seat_kept(table, context.by)
    await context.reply(MovesSoFar(page or 0), table, in_place=page is not None)
