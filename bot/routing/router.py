"""Which handler takes which command, button and link."""

from collections.abc import Awaitable, Callable, Mapping
from inspect import signature
from types import MappingProxyType

from bot import rate_limits
from bot.events import BotStatus, Command, GroupMoved, MemberLeft, Tap, TopicReopened, number
from bot.handlers import (
    chats,
    joining,
    lobby,
    moves,
    new_tables,
    preferences,
    seats,
    showing,
    solo,
    standings,
    welcome,
)
from bot.routing.context import Context, HandlerRefusal
from bot.routing.tables import table_for_button, table_for_command

Handler = Callable[..., Awaitable[None]]

# (visit, what was typed after the command)
COMMANDS: Mapping[str, Handler] = MappingProxyType(
    {
        "newgame": new_tables.new_game,
        "help": welcome.help_,
        "rules": welcome.rules_command,
        "language": welcome.language_command,
        "hand": showing.hand_command,
        "stats": standings.stats,
        "top": standings.top,
        "history": standings.history,
        "settings": preferences.settings,
        "notify": preferences.notify,
        "privacy": preferences.privacy,
        "forgetme": preferences.ask_to_forget,
    }
)
# (visit, the table of this chat, what was typed after the command)
TABLE_COMMANDS: Mapping[str, Handler] = MappingProxyType(
    {
        "join": joining.join,
        "begin": lobby.begin,
        "addbot": lobby.add_computer,
        "leave": seats.leave,
        "kick": seats.kick,
        "endgame": seats.end_game,
        "pause": seats.pause,
        "table": showing.show_table,
    }
)
# (visit, the button's arguments…). Buttons already sent must go on working: never drop a verb.
BUTTONS: Mapping[str, Handler] = MappingProxyType(
    {
        "new": new_tables.new_game,
        "help": welcome.help_,
        "rules": welcome.rules,
        "language": welcome.language,
        "close": welcome.close,
        "solo": solo.set_up,
        "play": solo.play,
        "lesson": solo.lesson,
        "stats": standings.stats,
        "top": standings.top,
        "history": standings.history,
        "settings": preferences.settings,
        "set": preferences.change_setting,
        "notify": preferences.notify,
        "hush": preferences.stop_notifying,
        "privacy": preferences.privacy,
        "forget": preferences.forget_button,
    }
)
# (visit, the button's table, its other arguments…)
TABLE_BUTTONS: Mapping[str, Handler] = MappingProxyType(
    {
        "m": moves.move,
        "c": moves.narrow,
        "hint": moves.hint,
        "peek": moves.peek,
        "join": joining.join,
        "decline": joining.decline,
        "game": lobby.choose_game,
        "addbot": lobby.add_computer,
        "unbot": lobby.remove_computer,
        "youngest": lobby.claim_youngest,
        "option": lobby.set_option,
        "tongue": lobby.set_language,
        "begin": lobby.begin,
        "again": new_tables.rematch,
        "leave": seats.leave,
        "left": seats.really_leave,
        "kick": seats.kick,
        "kicked": seats.kick_chosen,
        "end": seats.ask_to_end,
        "ended": seats.end_game,
        "pause": seats.pause_button,
        "table": showing.show_table,
        "hand": showing.show_hand,
        "more": showing.menu,
        "past": standings.past_game,
        "record": standings.record,
    }
)
# `/start <verb>_<argument>`, from a link into the private chat.
LINKS = frozenset(
    ("join", "hand", "more", "rules", "lesson", "past", "history", "notify", "forget")
)
# These change nothing in the group unless a turn is taken, so they are never rationed.
UNRATIONED = frozenset(("m", "c", "hint", "peek"))


async def route(context: Context) -> None:
    match update := context.update:
        case Tap():
            await _press(context, update.verb, update.table_id, update.arguments)
        case Command():
            await _command(context, update)
        case BotStatus():
            await chats.bot_status(context, update)
        case TopicReopened():
            await chats.try_writing_again(context)
        case MemberLeft():
            await chats.member_left(context, update)
        case GroupMoved():
            await chats.group_moved(context, update)


async def _command(context: Context, command: Command) -> None:
    name = command.name
    if name not in ("start", *COMMANDS, *TABLE_COMMANDS):
        await welcome.not_understood(context, command)
        return
    if context.chat:
        if not context.spend(rate_limits.GROUP_ACTIONS, context.chat_id):
            return
        await chats.try_writing_again(context)
    if name == "start":
        await _start(context, command.argument)
    elif name in COMMANDS:
        await COMMANDS[name](context, command.argument)
    elif table := await table_for_command(context):
        await TABLE_COMMANDS[name](context, table, command.argument)


async def _start(context: Context, payload: str) -> None:
    verb, _, argument = payload.partition("_")
    if context.chat or verb not in LINKS or not argument:
        if context.chat or not await joining.take_kept_seats(context):
            await welcome.start(context)
    elif (table_id := number(argument)) is None:
        await _press(context, verb, None, (argument,))
    else:
        await _press(context, verb, table_id, ())


async def _press(
    context: Context, verb: str, table_id: int | None, arguments: tuple[str, ...]
) -> None:
    handler = (BUTTONS if table_id is None else TABLE_BUTTONS).get(verb)
    table = () if table_id is None else (await table_for_button(context, verb, table_id),)
    if handler is None or not _fits(handler, 1 + len(table) + len(arguments)):
        raise HandlerRefusal("unknown-button")
    chat_id = table[0].chat_id if table else context.chat_id
    rationed = chat_id < 0 and verb not in UNRATIONED
    if rationed and not context.spend(rate_limits.GROUP_ACTIONS, chat_id):
        raise HandlerRefusal("slow-down")
    await handler(context, *table, *arguments)


def _fits(handler: Handler, arguments: int) -> bool:
    """A button's data is user input: it may carry any number of arguments."""
    try:
        signature(handler).bind(*[None] * arguments)
    except TypeError:
        return False
    return True
