"""Greetings, help, rules and language."""

from dataclasses import replace

from bot.handlers.finding import a_game
from bot.handlers.visit import Declined, Visit
from bot.updates import Command
from dealer.announcements import Urgency
from table.model import Kind


async def start(visit: Visit) -> None:
    if visit.chat is None:
        await visit.reply("home", opening="home-hello")
    elif not await greet(visit) and not (
        isinstance(visit.update, Command) and visit.update.argument
    ):
        await visit.reply("hello")  # with an argument, it comes of adding the bot by a link


async def greet(visit: Visit) -> bool:
    """Say hello to a group, unless that has been done."""
    if visit.chat is None or visit.chat.greeted:
        return False
    await visit.tx.chats.save(replace(visit.chat, greeted=True))
    await visit.reply("hello")
    return True


async def help_(visit: Visit, _: str = "") -> None:
    await visit.reply("help")


async def not_understood(visit: Visit, command: Command) -> None:
    if visit.chat is None:
        await visit.reply("home", opening="home-not-understood")
    elif command.named_us:
        await visit.say("unknown-command")


async def rules_command(visit: Visit, name: str) -> None:
    game = a_game(visit, name) if name else None
    if game is None:
        kind = Kind.GROUP if visit.chat else Kind.SOLO
        table = await visit.tx.tables.hold_live(visit.chat_id, visit.thread_id, kind)
        game = table.game if table else None
    await rules(visit, game.id if game else "")


async def rules(visit: Visit, name: str = "", page: str = "") -> None:
    game_id = a_game(visit, name).id if name else None
    # Pages of the rules turn in place; other screens keep their own buttons.
    await visit.reply("rules", topic=name, in_place=bool(page), game=game_id, more=page == "more")


async def language_command(visit: Visit, typed: str) -> None:
    typed = typed.casefold()
    for code, words in visit.house.locales.languages.items():
        if typed and typed in (code, *words("language-name").casefold().split()):
            await language(visit, code)
            return
    await language(visit)


async def language(visit: Visit, code: str = "") -> None:
    if not code:
        await visit.reply("language")
        return
    if visit.chat:
        await switch_group_language(visit, code)
        await visit.reply("hello", in_place=True)
        return
    sender, locales = visit.update.sender, visit.house.locales
    chosen = code != "auto"
    if chosen and code not in locales.languages:
        raise Declined("unknown-button")
    code = locales.nearest(code if chosen or sender is None else sender.language_code)
    visit.person = replace(visit.me, language=code, language_chosen=chosen)
    await visit.tx.people.save(visit.person)
    await visit.tx.messages.redraw(visit.chat_id, visit.dealer.wall() + Urgency.MOVER)
    await visit.reply("home", in_place=True, opening="home-language")


async def switch_group_language(visit: Visit, code: str) -> None:
    if visit.chat is None or code not in visit.house.locales.languages:
        raise Declined("unknown-button")
    await visit.tx.chats.save(replace(visit.chat, language=code))
    await visit.tx.messages.redraw(visit.chat_id, visit.dealer.wall() + Urgency.GROUP)


async def close(visit: Visit) -> None:
    await visit.remove_tapped_message()
