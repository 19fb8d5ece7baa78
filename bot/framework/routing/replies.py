"""Ways of replying that keep a group quiet."""

from bot.framework.api import Answer
from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.context import Context
from table.model import Table


class InPrivate(MessageKind, kind="in-private"):
    """The reply in a group to what is done in a private chat."""

    payload: str


async def send_to_private(context: Context, payload: str) -> None:
    """A tap opens the private chat at once; a command gets a button that does."""
    if context.tap:
        context.answer = Answer(url=context.bot_info.link(payload))
    else:
        await context.reply(InPrivate(payload), key=payload)


async def redraw_tapped_message(context: Context, message: MessageKind) -> None:
    """This is never rate-limited, since a menu must show what its button has just changed."""
    if message_id := context.tapped_message_id:
        thread_id, key = await context.place_of(message_id, context.thread_id)
        request = message.request(
            context.chat_id,
            key,
            context.dealer.wall() + Urgency.REPLY,
            thread_id=thread_id,
            message_id=message_id,
        )
        await context.tx.messages.request(request)


async def ask_first(context: Context, question: MessageKind, table: Table) -> None:
    """The question takes the place of a tapped menu, but never of a hand or a lobby."""
    tapped = context.tapped_message_id
    on_a_menu = tapped and await context.tx.messages.kept_as(context.chat_id, tapped)
    await context.reply(question, table, key=str(context.by), in_place=bool(on_a_menu))


async def acknowledge(context: Context, key: str) -> None:
    """Confirms an action, unless it was typed in a group, where the table's message shows it."""
    if context.tap or context.chat is None:
        await context.say(key)
