"""Ways of replying that keep a group quiet."""

from bot.api import Answer
from bot.handlers.visit import Visit
from dealer.announcements import Urgency
from storage.messages import Want


async def send_to_private(visit: Visit, payload: str) -> None:
    """A tap opens the private chat at once; a command gets a button that does."""
    if visit.tap:
        visit.answer = Answer(url=visit.house.link(payload))
    else:
        await visit.reply("in-private", topic=payload, payload=payload)


async def redraw_tapped_message(visit: Visit, kind: str) -> None:
    """Never rationed as a reply: what a menu shows must follow what its button did."""
    if message_id := visit.tapped_message_id:
        place, due_at = (visit.chat_id, visit.thread_id), visit.dealer.wall() + Urgency.REPLY
        want = Want(*place, f"message:{message_id}", kind, due_at, message_id=message_id)
        await visit.tx.messages.want(want)


async def acknowledge(visit: Visit, key: str) -> None:
    """In the group its own message shows what happened; in private nothing else would."""
    if visit.tap or visit.chat is None:
        await visit.say(key)
