"""Settings, calls to a new game, and privacy."""

from dataclasses import dataclass, replace

from bot.handlers.replies import redraw_tapped_message, send_to_private
from bot.handlers.welcome import switch_group_language
from bot.message_kinds import MessageKind, Remark
from bot.routing.actions import Access, action
from bot.routing.arguments import GroupId, read_number
from bot.routing.context import Context, HandlerRefusal
from bot.screens.options import option_label
from bot.table_messages import Urgency, removal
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


@action(command="settings", verb="settings", group_menu=80, private_menu=80, access=Access.ADMINS)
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
        await _set_preset(context, context.chat, name, read_number(value))
    await context.tx.messages.redraw_in(context.chat_id, context.dealer.wall() + Urgency.GROUP)
    await redraw_tapped_message(context, Settings())
    if name == "pictures":
        context.toast("button-pictures", value="on" if read_number(value) else "off")
    elif context.chat is None:
        context.toast("done")


@action(verb="settled", access=Access.ADMINS)
async def close_settings(context: Context) -> None:
    await context.remove_tapped_message()


@action(verb="ask", access=Access.PRIVATE)
async def confirm_moves(context: Context) -> None:
    """The offer on a first game's hand."""
    await _change_own(context, "confirm", True)
    context.toast("confirming-on")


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


@action(command="privacy", verb="privacy", private_menu=90)
async def privacy(context: Context) -> None:
    await context.reply(Privacy())


@action(command="forgetme", verb="forget", link=True)
async def forget_me(context: Context, answer: str = "") -> None:
    if context.chat:
        await send_to_private(context, forget_me.payload())
        return
    # Only the button under the question says yes: a link that somebody was sent cannot.
    if answer != "yes" or context.tap is None:
        await context.reply(ConfirmForgetting())
        return
    no_longer_true = await context.tx.messages.shown_for(context.me.id)
    await forget(context.dealer, context.tx, context.me.id)
    for chat_id, message_id in no_longer_true:
        if (chat_id, message_id) != (context.chat_id, context.tap.message_id):
            await context.tx.messages.request(removal(chat_id, message_id, context.dealer.wall()))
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


async def _redraw_promises(context: Context, *groups: int) -> None:
    """The sender's list of groups, and what they were told in these."""
    me, due_at = context.me.id, context.dealer.wall() + Urgency.GROUP
    await context.tx.messages.redraw_in(me, due_at)
    for chat_id in groups:
        await context.tx.messages.redraw_in(chat_id, due_at, asked_by=me)


async def _set_preset(context: Context, chat: Chat, name: str, number: int) -> None:
    for game in context.bot_info.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                presets = context.bot_info.presets_after(chat, {name: value})
                chosen = replace(chat, presets=presets, admin_set=chat.admin_set | {name})
                await context.tx.chats.save(chosen)
                context.toast(
                    "preset-set", value=option_label(game.id, option, value, context.words)
                )
                return
    raise HandlerRefusal("unknown-button")
