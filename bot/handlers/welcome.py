"""Greetings, help, rules and language."""

from dataclasses import dataclass, replace

from bot.events import Command
from bot.handlers.joining import take_kept_seats
from bot.handlers.showing import back_to_the_table
from bot.message_kinds import MessageKind
from bot.routing.actions import action
from bot.routing.context import Context, HandlerRefusal
from bot.table_messages import Urgency
from games.protocol import AnyGame
from storage.messages import MessageClass
from table import several
from table.model import Kind, Phase


class Hello(MessageKind, kind="hello", message_class=MessageClass.GREETING):
    pass


@dataclass(frozen=True)
class Home(MessageKind, kind="home", message_class=MessageClass.GREETING):
    """The private chat's first screen."""

    opening: str  # the message that it starts with


class Help(MessageKind, kind="help"):
    pass


@dataclass(frozen=True)
class Rules(MessageKind, kind="rules"):
    game: str | None
    more: bool
    in_a_game: bool = False


class WhichLanguage(MessageKind, kind="language"):
    pass


@action(command="start")
async def start(context: Context, payload: str = "") -> None:
    """The router follows a payload that is a link to another action."""
    if context.chat is None:
        if not (await take_kept_seats(context) or await back_to_the_table(context)):
            await context.reply(Home("home-hello"))
    elif not await greet(context) and not payload:  # one comes of adding the bot by a link
        await context.reply(Hello())


async def greet(context: Context) -> bool:
    """Say hello to a group, unless that has been done."""
    if context.chat is None or context.chat.greeted:
        return False
    await context.tx.chats.save(replace(context.chat, greeted=True))
    await context.reply(Hello())
    return True


@action(command="help", verb="help", group_menu=90, private_menu=100)
async def help_(context: Context) -> None:
    await context.reply(Help())


async def not_understood(context: Context, command: Command) -> None:
    if context.chat is None:
        if not await back_to_the_table(context):
            await context.reply(Home("home-not-understood"))
    elif command.named_us:
        await context.say("unknown-command")


@action(command="rules", group_menu=60, private_menu=70)
async def rules_command(context: Context, game: AnyGame | None = None) -> None:
    if game is None:
        game = await _game_being_played(context)
    await rules(context, game)


async def _game_being_played(context: Context) -> AnyGame | None:
    if context.chat:
        here = await context.tx.tables.live_at(context.chat_id, context.thread_id)
        tables = several.preferred(here, lambda table: several.sits_at(table, context.by))
    else:
        mine = await context.tx.tables.live_of(context.me.id)
        tables = [table for table in mine if table.kind in (Kind.SOLO, Kind.INVITED)]
    return tables[0].game if tables and all(t.game is tables[0].game for t in tables) else None


@action(verb="rules", link=True)
async def rules(context: Context, game: AnyGame | None = None, page: str = "") -> None:
    game_id = game.id if game else None
    mine = [] if context.chat else await context.tx.tables.live_of(context.me.id)
    in_a_game = any(table.phase is Phase.PLAYING and table.game is game for table in mine)
    # Pages of the rules turn in place; other screens keep their own buttons.
    message = Rules(game_id, page == "more", in_a_game)
    await context.reply(message, key=game_id or "", in_place=bool(page))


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
    await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.MOVER)
    if await back_to_the_table(context):
        await context.remove_tapped_message()
    else:
        await context.reply(Home("home-language"), in_place=True)


async def switch_group_language(context: Context, code: str, for_good: bool = True) -> None:
    """What an admin has chosen `for_good`, only an admin may change."""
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
    await context.tx.messages.redraw(context.chat_id, context.dealer.wall() + Urgency.GROUP)


@action(verb="close")
async def close(context: Context) -> None:
    if context.chat and (message_id := context.tapped_message_id):
        question = await context.tx.messages.kept_as(context.chat_id, message_id)
        if question and question.asked_by not in (None, context.by):
            raise HandlerRefusal("not-your-button")
    await context.remove_tapped_message()
