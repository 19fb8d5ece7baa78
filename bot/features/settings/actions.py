from dataclasses import replace

from bot.features.turn.actions import back_to_the_table
from bot.features.welcome.actions import Hello, Home
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import Access, action
from bot.framework.routing.arguments import read_number
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.screen import Button
from bot.wording.options import option_label
from dealer import lobbies
from locales.loader import Words
from storage.chats import Chat
from table import options


class Settings(MessageKind, kind="settings"):
    pass


class WhichLanguage(MessageKind, kind="language"):
    pass


@action(command="settings", verb="settings", group_menu=80, private_menu=80, access=Access.ADMINS)
async def settings(context: Context) -> None:
    await context.reply(Settings())


@action(verb="set", access=Access.ADMINS)
async def change_setting(context: Context, name: str, value: str) -> None:
    """`value` is a language's code, or else a number."""
    if name == "pictures":
        await _set_pictures(context, bool(read_number(value)))
    elif context.chat and name == "language":
        await switch_group_language(context, value)
    elif context.chat:
        await _set_preset(context, context.chat, name, read_number(value))
    elif name == "confirm":
        await context.tx.people.save(replace(context.me, confirm_moves=bool(read_number(value))))
        context.toast("done")
    else:
        raise HandlerRefusal("unknown-button")
    await context.redraw_tapped_message(Settings())


@action(verb="settled", access=Access.ADMINS)
async def close_settings(context: Context) -> None:
    await context.remove_tapped_message()


@action(verb="ask", access=Access.PRIVATE)
async def confirm_moves(context: Context) -> None:
    """Turns on the confirming of moves, from the button that a first game offers."""
    await context.tx.people.save(replace(context.me, confirm_moves=True))
    context.toast("confirming-on")


@action(command="language")
async def language_command(context: Context, typed: str) -> None:
    typed = typed.casefold()
    for code, words in context.bot_info.locales.languages.items():
        if typed and typed in (code, *words("language-name").casefold().split()):
            await language(context, code)
            return
    await language(context)


@action(verb="language")
async def language(context: Context, code: str = "") -> None:
    if not code:
        await context.reply(WhichLanguage())
        return
    if context.chat:
        await switch_group_language(context, code)
        await context.reply(Hello(), in_place=True)
        return
    sender, locales = context.update.sender, context.bot_info.locales
    chosen = code != "auto"
    if chosen and code not in locales.languages:
        raise HandlerRefusal("unknown-button")
    code = locales.nearest(code if chosen or sender is None else sender.language_code)
    context.person = replace(context.me, language=code, language_chosen=chosen)
    await context.tx.people.save(context.person)
    if await back_to_the_table(context):
        await context.remove_tapped_message()
    else:
        await context.reply(Home("home-language"), in_place=True)


async def switch_group_language(context: Context, code: str, for_good: bool = True) -> None:
    """If an admin chooses the language `for_good`, only an admin may change it afterwards."""
    if context.chat is None or code not in context.bot_info.locales.languages:
        raise HandlerRefusal("unknown-button")
    admin_set = context.chat.admin_set
    if "language" in admin_set and code != context.chat.language:
        if not (admin := context.is_admin(context.chat_id)):
            raise HandlerRefusal("admins-unknown" if admin is None else "language-set-by-admin")
    elif for_good and context.is_known_admin(context.chat_id):
        admin_set |= {"language"}
    await context.tx.chats.save(replace(context.chat, language=code, admin_set=admin_set))
    context.toast("option-set", value=context.bot_info.locales[code]("language-name"))


def language_button(words: Words) -> Button:
    return language.button(words("button-language"))


async def _set_pictures(context: Context, on: bool) -> None:
    if context.chat:
        await context.tx.chats.save(replace(context.chat, pictures=on, photos_refused=False))
    else:
        await context.tx.people.save(replace(context.me, pictures=on))
    context.toast("button-pictures", value="on" if on else "off")


async def _set_preset(context: Context, chat: Chat, name: str, number: int) -> None:
    for game in context.bot_info.games.values():
        for option in options.offered(game):
            if option.name == name and (value := options.value_of(option, number)) is not None:
                await lobbies.set_preset(context.dealer, context.tx, chat, name, value)
                label = option_label(game.id, option, value, context.words)
                context.toast("preset-set", value=label)
                return
    raise HandlerRefusal("unknown-button")
