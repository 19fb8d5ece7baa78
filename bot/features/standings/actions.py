from dataclasses import dataclass

from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context


@dataclass(frozen=True)
class Stats(MessageKind, kind="stats"):
    name: str


class Top(MessageKind, kind="top"):
    pass


class HowItCounts(MessageKind, kind="counting"):
    pass


@action(command="stats", verb="stats", private_menu=60)
async def stats(context: Context) -> None:
    await context.reply(Stats(context.me.name), key=str(context.me.id))


@action(command="top", verb="top", group_menu=70)
async def top(context: Context) -> None:
    await context.reply(Top(), key=str(context.by))


@action(verb="counting")
async def how_it_counts(context: Context) -> None:
    await context.reply(HowItCounts())
