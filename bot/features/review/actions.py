from bot.features.history.actions import PastGame
from bot.features.watching.actions import watch
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, table_action
from bot.framework.routing.context import Context, HandlerRefusal
from dealer import coaching
from games.kit.record import RecordError
from table import reviewing
from table.model import Table
from table.refusals import TableRefusal, Why

RATIONED = (Why.REVIEWS_USED_UP, Why.REVIEWS_WAITING)


class ReviewPage(MessageKind, kind="review"):
    seat: int
    at: int | None = None  # one move, by its index in the log; else the whole game


class NoReview(MessageKind, kind="no-review"):
    why: str
    most: int = 0


@table_action(verb="review", link=True, access=Access.PRIVATE, watchers_get=watch)
async def review(context: Context, table: Table, seat: int | None = None) -> None:
    if table.retry:
        table = await context.dealer.load(context.tx, table.retry.table_id)
    seat = table.seat_of(context.by) if seat is None else seat
    seat = reviewing.check_own(table, context.me.id, seat, context.dealer.today())
    message: MessageKind = PastGame(step=0)
    if table.rules.reviewable:
        try:
            await coaching.ask_for_review(context.dealer, context.tx, table, context.me.id, seat)
            message = ReviewPage(seat)
        except TableRefusal as refusal:
            if refusal.why not in RATIONED:
                raise
            message = NoReview(refusal.why, **refusal.facts)
    await context.reply(message, table, key=str(seat))


@table_action(verb="moment", access=Access.PRIVATE)
async def moment(context: Context, table: Table, seat: int, at: int | None = None) -> None:
    reviewing.check_own(table, context.me.id, seat, context.dealer.today())
    await context.reply(ReviewPage(seat, at), table, in_place=True)


@table_action(verb="retry", access=Access.PRIVATE)
async def try_again(context: Context, table: Table, at: int) -> None:
    if not context.may_reply():
        return
    try:
        await coaching.try_again(context.dealer, context.tx, table, context.me.player, at)
    except RecordError:
        raise HandlerRefusal("history-unreadable") from None
