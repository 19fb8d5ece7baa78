"""Totals, the ladder, and past games."""

from bot.handlers.replies import send_to_private
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_number
from table.model import Phase, Table

LAST_PAGE = 100_000


async def stats(context: Context, _: str = "") -> None:
    await context.reply("stats", topic=str(context.me.id), name=context.me.name)


async def top(context: Context, _: str = "") -> None:
    if context.chat is None:
        raise HandlerRefusal("top-in-groups")
    await context.reply("top")


async def history(context: Context, _: str = "", page: str = "") -> None:
    if context.chat:
        await send_to_private(context, "history_all")
    else:
        number = min(a_number(page or "0"), LAST_PAGE)
        await context.reply("history", in_place=bool(page), page=number)


async def past_game(context: Context, table: Table, step: str = "0") -> None:
    _check_may_open(context, table)
    await context.reply("past-game", table, in_place=True, step=a_number(step))


async def record(context: Context, table: Table) -> None:
    _check_may_open(context, table)
    await context.reply("record", table)


def _check_may_open(context: Context, table: Table) -> None:
    if context.chat or table.seat_of(context.by) is None:
        raise HandlerRefusal("unknown-button")
    if table.phase not in (Phase.FINISHED, Phase.ABANDONED):
        raise HandlerRefusal("history-not-over")
