from bot.features.turn.actions import show_hand
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.arguments import read_number
from bot.framework.routing.context import Context
from dealer import coaching
from games.kit.game import AnyGame


class Today(MessageKind, kind="daily"):
    """In private, one's own deals of the day; in a group, how its players did."""

    day: int


@action(command="daily", verb="daily", private_menu=40)
async def daily(context: Context, game: AnyGame | None = None) -> None:
    if game is None or context.chat or context.late:
        await today(context)
        return
    dealer, tx = context.dealer, context.tx
    tried = await tx.daily.try_of(context.me.id, dealer.today(), game.id)
    if tried is None:
        await coaching.open_daily(dealer, tx, game, context.me.player)
    elif (table := await dealer.load(tx, tried.table_id)).live:
        await show_hand(context, table)
    else:
        await today(context)


@action(verb="today", link=True)
async def today(context: Context, group: str = "") -> None:
    """Shows today's deals. A link never starts one, since there is only one try.

    A member who follows a group's link is listed in its `/daily`. `group` is that group's id.
    """
    if group.startswith("-") and context.chat is None:
        chat = await context.tx.chats.get(-read_number(group[1:]))
        if chat and context.is_member(chat_id := chat.moved_to or chat.id):
            await context.tx.members.add(chat_id, [context.me.id])
    await context.reply(Today(context.dealer.today()))
