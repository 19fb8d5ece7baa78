from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.arguments import GroupId
from bot.framework.routing.context import Context
from bot.framework.routing.replies import redraw_tapped_message, send_to_private


class Subscribed(MessageKind, kind="subscribed"):
    name: str


class Subscriptions(MessageKind, kind="subscriptions"):
    pass


@action(command="notify", verb="notify", link=True)
async def notify(context: Context) -> None:
    if context.chat is None:
        await context.reply(Subscriptions())
        return
    me = context.me
    await context.tx.subscriptions.add(context.chat_id, me.id)
    await context.tx.members.add(context.chat_id, [me.id])
    if not context.tap:
        await context.reply(Subscribed(me.name), key=str(me.id))
    elif me.reachable:
        context.toast("notify-on-briefly")
    else:
        await send_to_private(context, notify.payload())


@action(verb="hush")
async def stop_notifying(context: Context, group: GroupId) -> None:
    chat = await context.tx.chats.get(group)
    if chat:
        await context.tx.subscriptions.remove(chat.moved_to or chat.id, context.me.id)
    if context.chat is None:
        await redraw_tapped_message(context, Subscriptions())
    context.toast("notify-off")
