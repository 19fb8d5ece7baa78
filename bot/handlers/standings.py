"""Totals, the ladder, and past games."""

from bot.handlers.finding import a_number
from bot.handlers.replies import send_to_private
from bot.handlers.visit import Declined, Visit
from table.model import Phase, Table

LAST_PAGE = 100_000


async def stats(visit: Visit, _: str = "") -> None:
    await visit.reply("stats", topic=str(visit.me.id), name=visit.me.name)


async def top(visit: Visit, _: str = "") -> None:
    if visit.chat is None:
        raise Declined("top-in-groups")
    await visit.reply("top")


async def history(visit: Visit, _: str = "", page: str = "") -> None:
    if visit.chat:
        await send_to_private(visit, "history_all")
    else:
        number = min(a_number(page or "0"), LAST_PAGE)
        await visit.reply("history", in_place=bool(page), page=number)


async def past_game(visit: Visit, table: Table, step: str = "0") -> None:
    _check_may_open(visit, table)
    await visit.reply("past-game", table, in_place=True, step=a_number(step))


async def record(visit: Visit, table: Table) -> None:
    _check_may_open(visit, table)
    await visit.reply("record", table)


def _check_may_open(visit: Visit, table: Table) -> None:
    if visit.chat or table.seat_of(visit.by) is None:
        raise Declined("unknown-button")
    if table.phase not in (Phase.FINISHED, Phase.ABANDONED):
        raise Declined("history-not-over")
