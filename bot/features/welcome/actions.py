from dataclasses import replace

from bot.features.joining.actions import take_kept_seats
from bot.features.turn.actions import back_to_the_table
from bot.framework.events import Command
from bot.framework.message_kinds import MessageKind
from bot.framework.routing.actions import action, on_event
from bot.framework.routing.context import Context
from storage.messages import MessageClass


class Hello(MessageKind, kind="hello", message_class=MessageClass.GREETING):
    pass


class Home(MessageKind, kind="home", message_class=MessageClass.GREETING):
    """The private chat's first screen."""

    opening: str  # the message that it starts with


class Help(MessageKind, kind="help"):
    pass


@action(command="start")
async def start(context: Context, payload: str = "") -> None:
    """The router follows a payload that is a link to another action."""
    if context.chat is None:
        if not (await take_kept_seats(context) or await back_to_the_table(context)):
            await context.reply(Home("home-hello"))
    elif not await greet(context) and not payload:  # a payload means the bot was added by a link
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


@on_event(Command)
async def not_understood(context: Context, command: Command) -> None:
    if context.chat is None:
        if not await back_to_the_table(context):
            await context.reply(Home("home-not-understood"))
    elif command.named_us:
        await context.say("unknown-command")
