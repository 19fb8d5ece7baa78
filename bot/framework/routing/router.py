"""Takes a command, a button or a link to the action that declares it."""

from collections.abc import Sequence

from bot.framework import rate_limits
from bot.framework.discovery import of_the_features
from bot.framework.events import Command, Tap
from bot.framework.message_kinds import removal
from bot.framework.routing.actions import Access, Action, EventHandler, Takeover
from bot.framework.routing.arguments import TYPED_BY_PEOPLE, read_all, written
from bot.framework.routing.catalogue import catalogue
from bot.framework.routing.chats import try_writing_again
from bot.framework.routing.context import Context, HandlerRefusal
from bot.framework.routing.tables import (
    AS_TYPED,
    answers_which_table,
    as_typed,
    table_for_button,
    table_for_command,
)
from bot.framework.table_references import TableReference, read_reference
from table.model import NO_CHAT

PLAY = ("m", "c")  # the buttons of a hand


async def route(context: Context) -> None:
    match update := context.update:
        case Tap(doubled=True):
            context.toast("double-tap")
        case Tap():
            reference = None
            if update.table_id is not None:
                reference = TableReference(update.table_id, update.table_stamp)
            await _press(context, catalogue().buttons.get(update.verb), reference, update.arguments)
        case Command() if action := catalogue().commands.get(update.name):
            await _command(context, update, action)
        case _:
            for each in of_the_features(EventHandler):
                if isinstance(update, each.event):
                    await each.handler(context, update)


def action_meant(update: Command | Tap) -> Action[...] | None:
    if isinstance(update, Tap):
        return catalogue().buttons.get(update.verb)
    by_link = update.place.private and update.name == "start" and _linked_action(update.argument)
    return by_link or catalogue().commands.get(update.name)


async def _command(context: Context, command: Command, action: Action[...]) -> None:
    if context.chat:
        if not context.spend(rate_limits.GROUP_ACTIONS, context.chat_id):
            return
        await try_writing_again(context)
    elif command.name == "start" and await _follow_link(context, command.argument):
        return
    _check_access(context, action)
    for each in of_the_features(Takeover):
        if command.name in each.commands and await each.handler(context, command):
            return
    first = action.arguments[0] if action.arguments else None
    takes_text = first and first.type in TYPED_BY_PEOPLE and (command.argument or first.required)
    values = read_all(action.arguments, [command.argument] if takes_text else [], context.bot_info)
    if not action.at_table:
        await action(context, *values)
    elif table := await table_for_command(context, action, written(values[0]) if values else ""):
        await action(context, table, *values)


async def remove_link_command(context: Context) -> None:
    """Telegram shows a followed link as the person's `/start`, and these would pile up."""
    match context.update:
        case Command(name="start", argument=payload, message_id=int(message_id)):
            if context.chat is None and _linked_action(payload):
                request = removal(context.chat_id, message_id, context.dealer.wall())
                await context.tx.messages.request(request)


def _linked_action(payload: str) -> Action[...] | None:
    verb, _, rest = payload.partition("_")
    action = catalogue().buttons.get(verb)
    return action if action and action.link and rest else None


async def _follow_link(context: Context, payload: str) -> bool:
    """`/start <verb>_<argument>`, from a link into the private chat. False if it is no such."""
    action, rest = _linked_action(payload), payload.partition("_")[2]
    if action is None:
        return False
    first, *others = rest.split("_", len(action.arguments))
    if reference := read_reference(first):
        await _press(context, action, reference, others)
    else:
        await _press(context, action, None, [rest] if action.arguments else [])
    return True


async def _press(
    context: Context,
    action: Action[...] | None,
    reference: TableReference | None,
    texts: Sequence[str],
) -> None:
    if action is None or action.at_table != (reference is not None):
        raise HandlerRefusal("unknown-button")
    table = await table_for_button(context, action, reference) if reference else None
    if table and action.watchers_get and not context.chat and table.seat_of(context.by) is None:
        action, texts = action.watchers_get, ()
    if table and list(texts) == [AS_TYPED]:
        texts = [await as_typed(context)]
    values = read_all(action.arguments, texts, context.bot_info)
    chat_id = table.chat_id if table else context.chat_id
    if chat_id <= NO_CHAT and action.rationed:
        context.spend_or_refuse(rate_limits.GROUP_ACTIONS, chat_id)
    _check_access(context, action)
    await (action(context, table, *values) if table else action(context, *values))
    if table and action.verb not in PLAY and await answers_which_table(context):
        await context.remove_tapped_message()


def _check_access(context: Context, action: Action[...]) -> None:
    if context.chat is None:
        return
    if action.access is Access.PRIVATE and not (context.tap and context.tap.personal):
        raise HandlerRefusal("unknown-button" if context.tap else "only-in-private")
    if action.access is Access.ADMINS and not (admin := context.is_admin(context.chat_id)):
        raise HandlerRefusal("admins-unknown" if admin is None else "settings-for-admins")
