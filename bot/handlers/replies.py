"""Ways of replying that keep a group quiet."""

from dataclasses import dataclass

from bot.api import Answer
from bot.message_kinds import MessageKind
from bot.routing.context import Context
from bot.table_messages import Urgency, private_lobby
from table.model import Kind, Table


@dataclass(frozen=True)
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
    """Never rationed as a reply: what a menu shows must follow what its button did."""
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


async def acknowledge(context: Context, key: str) -> None:
    """In the group its own message shows what happened; in private nothing else would."""
    if context.tap or context.chat is None:
        await context.say(key)


async def acknowledge_in_lobby(context: Context, table: Table, key: str) -> None:
    """A lobby in the private chat moves down under the command that changed it."""
    if table.kind is not Kind.INVITED or (context.tap and context.tap.table_id):
        await acknowledge(context, key)
    elif context.may_reply():
        lobby = private_lobby(table, context.me.id, context.dealer.wall(), anew=True)
        await context.tx.messages.request(lobby)
