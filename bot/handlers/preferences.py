"""Settings, calls to a new game, and privacy."""

from dataclasses import replace

from bot.handlers.finding import a_number
from bot.handlers.replies import redraw_tapped_message, send_to_private
from bot.handlers.visit import Declined, Visit
from bot.handlers.welcome import switch_group_language
from dealer.announcements import Urgency
from dealer.forgetting import forget
from storage.chats import Chat
from storage.messages import Want
from table import options


async def settings(visit: Visit, _: str = "") -> None:
    _check_admin(visit)
    await visit.reply("settings")


async def change_setting(visit: Visit, name: str, value: str) -> None:
    _check_admin(visit)
    if visit.chat is None:
        if name != "pictures":
            raise Declined("unknown-button")
        await visit.tx.people.save(replace(visit.me, pictures=bool(a_number(value))))
    elif name == "language":
        await switch_group_language(visit, value)
    elif name == "pictures":
        chosen = replace(visit.chat, pictures=bool(a_number(value)), photos_refused=False)
        await visit.tx.chats.save(chosen)
        await visit.tx.messages.redraw(visit.chat_id, visit.dealer.wall() + Urgency.GROUP)
    else:
        await visit.tx.chats.save(_with_preset(visit, visit.chat, name, a_number(value)))
    await redraw_tapped_message(visit, "settings")
    visit.toast("done")


async def notify(visit: Visit, _: str = "") -> None:
    if visit.chat is None:
        await visit.reply("subscriptions")
        return
    me = visit.me
    await visit.tx.subscriptions.add(visit.chat_id, me.id)
    if not visit.tap:
        await visit.reply("subscribed", topic=str(me.id), name=me.name, reachable=me.reachable)
    elif me.reachable:
        visit.toast("notify-on-briefly")
    else:
        await send_to_private(visit, "notify_list")


async def stop_notifying(visit: Visit, group: str) -> None:
    chat = await visit.tx.chats.get(-a_number(group.removeprefix("-")))
    if chat:
        await visit.tx.subscriptions.remove(chat.moved_to or chat.id, visit.me.id)
    if visit.chat is None:
        await redraw_tapped_message(visit, "subscriptions")
    visit.toast("notify-off")


async def privacy(visit: Visit, _: str = "") -> None:
    await visit.reply("privacy")


async def ask_to_forget(visit: Visit, _: str = "") -> None:
    if visit.chat:
        await send_to_private(visit, "forget_me")
    else:
        await visit.reply("confirm-forgetting")


async def forget_button(visit: Visit, answer: str = "") -> None:
    # Only the button under the question says yes: a link that somebody was sent cannot.
    if answer != "yes" or visit.chat or visit.tap is None:
        await ask_to_forget(visit)
        return
    await forget(visit.dealer, visit.tx, visit.me.id)
    # The courier drops this, the last trace, as soon as it has been delivered.
    facts = {"key": "forgotten", "facts": {}, "language": visit.words.language}
    goodbye = Want(visit.chat_id, 0, "goodbye", "remark", visit.dealer.wall(), facts=facts)
    await visit.tx.messages.want(replace(goodbye, message_id=visit.tap.message_id))


def _check_admin(visit: Visit) -> None:
    if visit.chat and not (admin := visit.is_admin(visit.chat_id)):
        raise Declined("admins-unknown" if admin is None else "settings-for-admins")


def _with_preset(visit: Visit, chat: Chat, name: str, number: int) -> Chat:
    for game in visit.house.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                return replace(chat, presets=visit.house.presets_after(chat, {name: value}))
    raise Declined("unknown-button")
