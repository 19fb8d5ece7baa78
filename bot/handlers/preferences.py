"""Settings, calls to a new game, and privacy."""

from dataclasses import dataclass, replace

from bot.announcements import Urgency
from bot.handlers.replies import redraw_tapped_message, send_to_private
from bot.handlers.welcome import switch_group_language
from bot.message_kinds import MessageKind, Remark
from bot.routing.actions import Access, action
from bot.routing.arguments import GroupId, read_number
from bot.routing.context import Context, HandlerRefusal
from dealer.forgetting import forget
from storage.chats import Chat
from table import options


class Settings(MessageKind, kind="settings"):
    pass


@dataclass(frozen=True)
class Subscribed(MessageKind, kind="subscribed"):
    name: str
    reachable: bool


class Subscriptions(MessageKind, kind="subscriptions"):
    pass


class Privacy(MessageKind, kind="privacy"):
    pass


class ConfirmForgetting(MessageKind, kind="confirm-forgetting"):
    pass


@action(command="settings", verb="settings", group_menu=150, private_menu=110, access=Access.ADMINS)
async def settings(context: Context) -> None:
    await context.reply(Settings())


@action(verb="set", access=Access.ADMINS)
async def change_setting(context: Context, name: str, value: str) -> None:
    """`value` is a language's code, or else a number."""
    if context.chat is None:
        await _change_own(context, name, bool(read_number(value)))
    elif name == "language":
        await switch_group_language(context, value)
    elif name == "pictures":
        chosen = replace(context.chat, pictures=bool(read_number(value)), photos_refused=False)
        await context.tx.chats.save(chosen)
        await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.GROUP)
    else:
        await context.tx.chats.save(_with_preset(context, context.chat, name, read_number(value)))
    await redraw_tapped_message(context, Settings())
    context.toast("done")


@action(verb="ask", access=Access.PRIVATE)
async def confirm_moves(context: Context) -> None:
    """The offer on a first game's hand."""
    await _change_own(context, "confirm", True)
    context.toast("confirming-on")


@action(command="notify", verb="notify", group_menu=140, private_menu=100, link=True)
async def notify(context: Context) -> None:
    if context.chat is None:
        await context.reply(Subscriptions())
        return
    me = context.me
    await context.tx.subscriptions.add(context.chat_id, me.id)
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
    if context.chat is None:
        await redraw_tapped_message(context, Subscriptions())
    context.toast("notify-off")


@action(command="privacy", verb="privacy", group_menu=170, private_menu=130)
async def privacy(context: Context) -> None:
    await context.reply(Privacy())


@action(command="forgetme", verb="forget", private_menu=140, link=True)
async def forget_me(context: Context, answer: str = "") -> None:
    if context.chat:
        await send_to_private(context, forget_me.payload())
        return
    # Only the button under the question says yes: a link that somebody was sent cannot.
    if answer != "yes" or context.tap is None:
        await context.reply(ConfirmForgetting())
        return
    await forget(context.dealer, context.tx, context.me.id)
    # The courier drops this, the last trace, as soon as it has been delivered.
    goodbye = Remark("forgotten").request(
        context.chat_id,
        "goodbye",
        context.dealer.wall(),
        language=context.words.language,
        message_id=context.tap.message_id,
    )
    await context.tx.messages.request(goodbye)


async def _change_own(context: Context, name: str, on: bool) -> None:
    if name not in ("pictures", "confirm"):
        raise HandlerRefusal("unknown-button")
    me = context.me
    changed = replace(me, pictures=on) if name == "pictures" else replace(me, confirm_moves=on)
    await context.tx.people.save(changed)
    await context.tx.messages.redraw(me.id, context.dealer.wall() + Urgency.MOVER)


def _with_preset(context: Context, chat: Chat, name: str, number: int) -> Chat:
    for game in context.bot_info.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                return replace(chat, presets=context.bot_info.presets_after(chat, {name: value}))
    raise HandlerRefusal("unknown-button")
