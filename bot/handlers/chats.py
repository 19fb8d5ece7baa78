"""What happens to chats: the bot comes and goes, members leave, a group becomes a supergroup."""

from dataclasses import replace

from bot.events import BotStatus, GroupMoved, MemberLeft, MembersJoined
from bot.handlers.welcome import greet
from bot.routing.context import Context
from bot.table_messages import Urgency
from dealer import chat_events
from storage.chats import SUPERGROUP_IDS_FROM


async def bot_status(context: Context, change: BotStatus) -> None:
    dealer, tx = context.dealer, context.tx
    if context.chat is None:
        if not change.may_write:
            await chat_events.person_unreachable(dealer, tx, context.chat_id)
    elif change.may_write:
        if context.chat.photos_refused:
            context.chat = replace(context.chat, photos_refused=False)
            await tx.chats.save(context.chat)
            await tx.messages.redraw(context.chat_id, dealer.wall() + Urgency.GROUP)
        await chat_events.group_restored(dealer, tx, context.chat_id)
        if change.just_added and not await _may_be_an_upgrade(context, change):
            await greet(context)
    elif context.chat_id == change.place.chat_id:  # a group that has moved is left behind anyway
        await tx.chats.save(replace(context.chat, greeted=False))
        await chat_events.group_cut_off(dealer, tx, context.chat_id)


async def _may_be_an_upgrade(context: Context, change: BotStatus) -> bool:
    """Telegram may tell of the bot's place in a supergroup before it says which group that was.
    If it is a new group of the same name after all, a service message follows."""
    if change.by_service_message:
        return False
    return await context.tx.chats.may_have_become(context.chat_id, change.place.title)


async def try_writing_again(context: Context) -> None:
    """A group or a topic that we gave up on has shown a sign of life."""
    await chat_events.group_restored(context.dealer, context.tx, context.chat_id, context.thread_id)


async def catch_up(context: Context) -> None:
    """What a command or a tap tells in passing of its group, and of its sender's place there."""
    tx, place = context.tx, context.update.place
    if context.chat is None:
        tx.messages.answer_in(place.chat_id, place.private_thread)
        return
    if context.by:
        await tx.members.set_present(context.chat_id, context.by, True)
    supergroup = context.chat_id < SUPERGROUP_IDS_FROM and context.chat_id == place.chat_id
    if supergroup and not place.forum and await tx.tables.any_in_a_topic(context.chat_id):
        await chat_events.topics_switched_off(context.dealer, tx, context.chat_id)


async def group_renamed(context: Context) -> None:
    await chat_events.group_renamed(context.dealer, context.tx, context.chat_id)


async def members_joined(context: Context, joined: MembersJoined) -> None:
    for person in joined.people:
        await context.tx.members.set_present(context.chat_id, person, True)


async def member_left(context: Context, left: MemberLeft) -> None:
    await chat_events.person_left_group(context.dealer, context.tx, context.chat_id, left.person)


async def group_moved(context: Context, moved: GroupMoved) -> None:
    await chat_events.group_moved(context.dealer, context.tx, moved.old_id, moved.new_id)
