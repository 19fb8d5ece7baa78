"""Settings, calls to a new game, and privacy."""

from dataclasses import replace

from bot.announcements import Urgency
from bot.handlers.replies import redraw_tapped_message, send_to_private
from bot.handlers.welcome import switch_group_language
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_number
from dealer.forgetting import forget
from storage.chats import Chat
from storage.messages import MessageRequest
from table import options


async def settings(context: Context, _: str = "") -> None:
    _check_admin(context)
    await context.reply("settings")


async def change_setting(context: Context, name: str, value: str) -> None:
    _check_admin(context)
    if context.chat is None:
        if name != "pictures":
            raise HandlerRefusal("unknown-button")
        await context.tx.people.save(replace(context.me, pictures=bool(a_number(value))))
    elif name == "language":
        await switch_group_language(context, value)
    elif name == "pictures":
        chosen = replace(context.chat, pictures=bool(a_number(value)), photos_refused=False)
        await context.tx.chats.save(chosen)
        await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.GROUP)
    else:
        await context.tx.chats.save(_with_preset(context, context.chat, name, a_number(value)))
    await redraw_tapped_message(context, "settings")
    context.toast("done")


async def notify(context: Context, _: str = "") -> None:
    if context.chat is None:
        await context.reply("subscriptions")
        return
    me = context.me
    await context.tx.subscriptions.add(context.chat_id, me.id)
    if not context.tap:
        await context.reply("subscribed", topic=str(me.id), name=me.name, reachable=me.reachable)
    elif me.reachable:
        context.toast("notify-on-briefly")
    else:
        await send_to_private(context, "notify_list")


async def stop_notifying(context: Context, group: str) -> None:
    chat = await context.tx.chats.get(-a_number(group.removeprefix("-")))
    if chat:
        await context.tx.subscriptions.remove(chat.moved_to or chat.id, context.me.id)
    if context.chat is None:
        await redraw_tapped_message(context, "subscriptions")
    context.toast("notify-off")


async def privacy(context: Context, _: str = "") -> None:
    await context.reply("privacy")


async def ask_to_forget(context: Context, _: str = "") -> None:
    if context.chat:
        await send_to_private(context, "forget_me")
    else:
        await context.reply("confirm-forgetting")


async def forget_button(context: Context, answer: str = "") -> None:
    # Only the button under the question says yes: a link that somebody was sent cannot.
    if answer != "yes" or context.chat or context.tap is None:
        await ask_to_forget(context)
        return
    await forget(context.dealer, context.tx, context.me.id)
    # The courier drops this, the last trace, as soon as it has been delivered.
    facts = {"key": "forgotten", "facts": {}, "language": context.words.language}
    goodbye = MessageRequest(
        context.chat_id, 0, "goodbye", "remark", context.dealer.wall(), facts=facts
    )
    await context.tx.messages.request(replace(goodbye, message_id=context.tap.message_id))


def _check_admin(context: Context) -> None:
    if context.chat and not (admin := context.is_admin(context.chat_id)):
        raise HandlerRefusal("admins-unknown" if admin is None else "settings-for-admins")


def _with_preset(context: Context, chat: Chat, name: str, number: int) -> Chat:
    for game in context.bot_info.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                return replace(chat, presets=context.bot_info.presets_after(chat, {name: value}))
    raise HandlerRefusal("unknown-button")
