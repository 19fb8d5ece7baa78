from dataclasses import dataclass

from bot.framework.message_kinds import MessageKind, Urgency
from bot.framework.routing.actions import action
from bot.framework.routing.arguments import GroupId
from bot.framework.routing.context import Context
from bot.framework.routing.replies import redraw_tapped_message, send_to_private


@dataclass(frozen=True)
class Subscribed(MessageKind, kind="subscribed"):
    name: str
    reachable: bool


class Subscriptions(MessageKind, kind="subscriptions"):
    pass


@action(command="notify", verb="notify", link=True)
async def notify(context: Context) -> None:
    if context.chat is None:
        await _redraw_promises(context, *await context.tx.subscriptions.groups_of(context.me.id))
        await context.reply(Subscriptions())
        return
    me = context.me
    await context.tx.subscriptions.add(context.chat_id, me.id)
    await context.tx.members.add(context.chat_id, [me.id])
    await _redraw_promises(context)
    if not context.tap:
        await context.reply(Subscribed(me.name, me.reachable), key=str(me.id))
    elif me.reachable:
        context.toast("notify-on-briefly")
    else:
        await send_to_private(context, notify.payload())


@action(verb="hush")
async def stop_notifying(context: Context, group: GroupId) -> None:
    chat = await context.tx.chats.get(group)
    if chat:
        await context.tx.subscriptions.remove(chat.moved_to or chat.id, context.me.id)
        await _redraw_promises(context, chat.moved_to or chat.id)
    if context.chat is None:
        await redraw_tapped_message(context, Subscriptions())
    context.toast("notify-off")


async def _redraw_promises(context: Context, *groups: int) -> None:
    """The sender's list of groups, and what they were told in these."""
    me, due_at = context.me.id, context.dealer.wall() + Urgency.GROUP
    await context.tx.messages.redraw_in(me, due_at)
    for chat_id in groups:
        await context.tx.messages.redraw_in(chat_id, due_at, asked_by=me)
