from dataclasses import dataclass

from bot.features.result.announcements import GameResult
from bot.features.turn.actions import show_hand
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context
from dealer import coaching
from games.kit.game import AnyGame
from storage.daily import DailyDeal
from storage.store import Transaction
from table.daily import day_of


@dataclass(frozen=True)
class Today(MessageKind, kind="daily"):
    """In private, one's own deals of the day; in a group, how its players did."""

    day: int


@action(command="daily", verb="daily", private_menu=40)
async def daily(context: Context, game: AnyGame | None = None) -> None:
    if game is None or context.chat or context.late:
        await today(context)
        return
    dealer, tx = context.dealer, context.tx
    tried = await tx.daily.try_of(context.me.id, day_of(dealer.wall()), game.id)
    if tried is None:
        await coaching.open_daily(dealer, tx, game, context.player())
    elif (table := await dealer.load(tx, tried.table_id)).live:
        await show_hand(context, table)
    else:
        await today(context)


@action(verb="today", link=True)
async def today(context: Context, _word: str = "") -> None:
    """A link never deals: there is only one try."""
    await context.reply(Today(day_of(context.dealer.wall())))


async def announce_hards_margin(tx: Transaction, deal: DailyDeal, now: float) -> None:
    """To the messages that have said that Hard is still playing."""
    due_at = now + Urgency.GROUP
    await tx.messages.redraw_kind(Today.kind, None, due_at)
    for table_id in await tx.daily.finished_tables(deal.day, deal.game):
        await tx.messages.redraw_kind(GameResult.kind, table_id, due_at)
