from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context

MONTH, ALL = "month", "all"
LAST_PAGE = 1000


class Stats(MessageKind, kind="stats"):
    name: str


class Top(MessageKind, kind="top"):
    month: int = 0  # as the calendar numbers it; 0 for the ladder
    page: int = 0


class HowItCounts(MessageKind, kind="counting"):
    pass


@action(command="stats", verb="stats", private_menu=60)
async def stats(context: Context) -> None:
    await context.reply(Stats(context.me.name), key=str(context.me.id))


@action(command="top", verb="top", group_menu=70)
async def top(context: Context, which: str = "") -> None:
    await context.reply(Top(_month(context, which)), key=str(context.by))


@action(verb="top-page")
async def turn_to(context: Context, which: str, page: int) -> None:
    await context.reply(Top(_month(context, which), min(page, LAST_PAGE)), in_place=True)


def _month(context: Context, which: str) -> int:
    locales = context.bot_info.locales.languages.values()
    named = which.casefold() in (MONTH, *(words("top-month-word") for words in locales))
    return context.dealer.calendar.month_of(context.dealer.wall()) if named else 0


@action(verb="counting")
async def how_it_counts(context: Context) -> None:
    await context.reply(HowItCounts())
