from dataclasses import replace

from bot.features.language.actions import switch_group_language
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action
from bot.framework.routing.arguments import read_number
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.replies import redraw_tapped_message
from bot.wording.options import option_label
from dealer import lobbies
from storage.chats import Chat
from table import options


class Settings(MessageKind, kind="settings"):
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
    else:
        await _set_preset(context, context.chat, name, read_number(value))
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
    """Turns on the confirming of moves, from the button that a first game offers."""
    await _change_own(context, "confirm", True)
    context.toast("confirming-on")


async def _change_own(context: Context, name: str, on: bool) -> None:
    if name not in ("pictures", "confirm"):
        raise HandlerRefusal("unknown-button")
    me = context.me
    changed = replace(me, pictures=on) if name == "pictures" else replace(me, confirm_moves=on)
    await context.tx.people.save(changed)


async def _set_preset(context: Context, chat: Chat, name: str, number: int) -> None:
    for game in context.bot_info.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                await lobbies.set_preset(context.dealer, context.tx, chat, name, value)
                context.toast(
                    "preset-set", value=option_label(game.id, option, value, context.words)
                )
                return
    raise HandlerRefusal("unknown-button")
