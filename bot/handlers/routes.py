"""Which handler takes which command, button and link."""

from collections.abc import Awaitable, Callable, Mapping
from inspect import signature
from types import MappingProxyType

from bot import allowances
from bot.handlers import (
    chats,
    gathering,
    joining,
    moves,
    new_tables,
    preferences,
    seats,
    showing,
    solo,
    standings,
    welcome,
)
from bot.handlers.finding import table_for_button, table_for_command
from bot.handlers.visit import Declined, Visit
from bot.updates import (
    BotStanding,
    Command,
    GroupMoved,
    MemberLeft,
    Tap,
    TopicReopened,
    number,
)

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
        "begin": gathering.begin,
        "addbot": gathering.add_computer,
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
        "game": gathering.choose_game,
        "addbot": gathering.add_computer,
        "unbot": gathering.remove_computer,
        "youngest": gathering.claim_youngest,
        "option": gathering.set_option,
        "tongue": gathering.set_language,
        "begin": gathering.begin,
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


async def route(visit: Visit) -> None:
    match update := visit.update:
        case Tap():
            await _press(visit, update.verb, update.table_id, update.arguments)
        case Command():
            await _command(visit, update)
        case BotStanding():
            await chats.bot_standing(visit, update)
        case TopicReopened():
            await chats.try_writing_again(visit)
        case MemberLeft():
            await chats.member_left(visit, update)
        case GroupMoved():
            await chats.group_moved(visit, update)


async def _command(visit: Visit, command: Command) -> None:
    name = command.name
    if name not in ("start", *COMMANDS, *TABLE_COMMANDS):
        await welcome.not_understood(visit, command)
        return
    if visit.chat:
        if not visit.spend(allowances.GROUP_ACTIONS, visit.chat_id):
            return
        await chats.try_writing_again(visit)
    if name == "start":
        await _start(visit, command.argument)
    elif name in COMMANDS:
        await COMMANDS[name](visit, command.argument)
    elif table := await table_for_command(visit):
        await TABLE_COMMANDS[name](visit, table, command.argument)


async def _start(visit: Visit, payload: str) -> None:
    verb, _, argument = payload.partition("_")
    if visit.chat or verb not in LINKS or not argument:
        if visit.chat or not await joining.take_kept_seats(visit):
            await welcome.start(visit)
    elif (table_id := number(argument)) is None:
        await _press(visit, verb, None, (argument,))
    else:
        await _press(visit, verb, table_id, ())


async def _press(visit: Visit, verb: str, table_id: int | None, arguments: tuple[str, ...]) -> None:
    handler = (BUTTONS if table_id is None else TABLE_BUTTONS).get(verb)
    table = () if table_id is None else (await table_for_button(visit, verb, table_id),)
    if handler is None or not _fits(handler, 1 + len(table) + len(arguments)):
        raise Declined("unknown-button")
    chat_id = table[0].chat_id if table else visit.chat_id
    rationed = chat_id < 0 and verb not in UNRATIONED
    if rationed and not visit.spend(allowances.GROUP_ACTIONS, chat_id):
        raise Declined("slow-down")
    await handler(visit, *table, *arguments)


def _fits(handler: Handler, arguments: int) -> bool:
    """A button's data is user input: it may carry any number of arguments."""
    try:
        signature(handler).bind(*[None] * arguments)
    except TypeError:
        return False
    return True
