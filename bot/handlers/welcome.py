"""Greetings, help, rules and language."""

from dataclasses import replace

from bot.announcements import Urgency
from bot.events import Command
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import a_game
from table.model import Kind


async def start(context: Context) -> None:
    if context.chat is None:
        await context.reply("home", opening="home-hello")
    elif not await greet(context) and not (
        isinstance(context.update, Command) and context.update.argument
    ):
        await context.reply("hello")  # with an argument, it comes of adding the bot by a link


async def greet(context: Context) -> bool:
    """Say hello to a group, unless that has been done."""
    if context.chat is None or context.chat.greeted:
        return False
    await context.tx.chats.save(replace(context.chat, greeted=True))
    await context.reply("hello")
    return True


async def help_(context: Context, _: str = "") -> None:
    await context.reply("help")


async def not_understood(context: Context, command: Command) -> None:
    if context.chat is None:
        await context.reply("home", opening="home-not-understood")
    elif command.named_us:
        await context.say("unknown-command")


async def rules_command(context: Context, name: str) -> None:
    game = a_game(context, name) if name else None
    if game is None:
        kind = Kind.GROUP if context.chat else Kind.SOLO
        table = await context.tx.tables.lock_live(context.chat_id, context.thread_id, kind)
        game = table.game if table else None
    await rules(context, game.id if game else "")


async def rules(context: Context, name: str = "", page: str = "") -> None:
    game_id = a_game(context, name).id if name else None
    # Pages of the rules turn in place; other screens keep their own buttons.
    await context.reply("rules", topic=name, in_place=bool(page), game=game_id, more=page == "more")


async def language_command(context: Context, typed: str) -> None:
    typed = typed.casefold()
    for code, words in context.bot_info.locales.languages.items():
        if typed and typed in (code, *words("language-name").casefold().split()):
            await language(context, code)
            return
    await language(context)


async def language(context: Context, code: str = "") -> None:
    if not code:
        await context.reply("language")
        return
    if context.chat:
        await switch_group_language(context, code)
        await context.reply("hello", in_place=True)
        return
    sender, locales = context.update.sender, context.bot_info.locales
    chosen = code != "auto"
    if chosen and code not in locales.languages:
        raise HandlerRefusal("unknown-button")
    code = locales.nearest(code if chosen or sender is None else sender.language_code)
    context.person = replace(context.me, language=code, language_chosen=chosen)
    await context.tx.people.save(context.person)
    await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.MOVER)
    await context.reply("home", in_place=True, opening="home-language")


async def switch_group_language(context: Context, code: str) -> None:
    if context.chat is None or code not in context.bot_info.locales.languages:
        raise HandlerRefusal("unknown-button")
    await context.tx.chats.save(replace(context.chat, language=code))
    await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.GROUP)


async def close(context: Context) -> None:
    await context.remove_tapped_message()
