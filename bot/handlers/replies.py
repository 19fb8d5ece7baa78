"""Ways of replying that keep a group quiet."""

from bot.announcements import Urgency
from bot.api import Answer
from bot.routing.context import Context
from storage.messages import MessageRequest


async def send_to_private(context: Context, payload: str) -> None:
    """A tap opens the private chat at once; a command gets a button that does."""
    if context.tap:
        context.answer = Answer(url=context.bot_info.link(payload))
    else:
        await context.reply("in-private", topic=payload, payload=payload)


async def redraw_tapped_message(context: Context, kind: str) -> None:
    """Never rationed as a reply: what a menu shows must follow what its button did."""
    if message_id := context.tapped_message_id:
        place, due_at = (context.chat_id, context.thread_id), context.dealer.wall() + Urgency.REPLY
        want = MessageRequest(*place, f"message:{message_id}", kind, due_at, message_id=message_id)
        await context.tx.messages.request(want)


async def acknowledge(context: Context, key: str) -> None:
    """In the group its own message shows what happened; in private nothing else would."""
    if context.tap or context.chat is None:
        await context.say(key)
