from dataclasses import replace

from bot.features.turn.actions import back_to_the_table
from bot.features.welcome.actions import Hello, Home
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.screens.screen import Button
from locales.loader import Words


class WhichLanguage(MessageKind, kind="language"):
    pass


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
