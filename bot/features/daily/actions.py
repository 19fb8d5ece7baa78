from dataclasses import dataclass

from bot.features.turn.actions import show_hand
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.arguments import read_number
from bot.framework.routing.context import Context
from dealer import coaching
from games.kit.game import AnyGame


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
    tried = await tx.daily.try_of(context.me.id, dealer.today(), game.id)
    if tried is None:
        await coaching.open_daily(dealer, tx, game, context.player())
    elif (table := await dealer.load(tx, tried.table_id)).live:
        await show_hand(context, table)
    else:
        await today(context)


@action(verb="today", link=True)
async def today(context: Context, group: str = "") -> None:
    """Shows today's deals. A link never starts one, since there is only one try.

    `group` is the id of the group whose link was followed.
    """
    if group.startswith("-") and context.chat is None:
        await _play_in(context, -read_number(group[1:]))
    await context.reply(Today(context.dealer.today()))


async def _play_in(context: Context, chat_id: int) -> None:
    """Lists the sender in that group's `/daily`, if Telegram says that they are a member."""
    tx = context.tx
    chat = await tx.chats.get(chat_id)
    if chat and context.is_member(chat_id := chat.moved_to or chat.id):
        await tx.members.add(chat_id, [context.me.id])
