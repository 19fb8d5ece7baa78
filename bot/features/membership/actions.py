from dataclasses import replace

from bot.features.welcome.actions import greet
from bot.framework.events import (
    BotStatus,
    GroupMoved,
    MemberLeft,
    MembersJoined,
    TopicReopened,
)
from bot.framework.routing.actions import on_event
from bot.framework.routing.chats import try_writing_again
from bot.framework.routing.context import Context
from dealer import chat_events


@on_event(BotStatus)
async def bot_status(context: Context, change: BotStatus) -> None:
    dealer, tx = context.dealer, context.tx
    if context.chat is None:
        if not change.may_write:
            await chat_events.person_unreachable(dealer, tx, context.chat_id)
    elif change.may_write:
        if context.chat.photos_refused:
            context.chat = replace(context.chat, photos_refused=False)
            await tx.chats.save(context.chat)
        await chat_events.group_restored(dealer, tx, context.chat_id)
        if change.just_added and not await _may_be_an_upgrade(context, change):
            await greet(context)
    elif context.chat_id == change.place.chat_id:  # a group that has moved is left behind anyway
        await tx.chats.save(replace(context.chat, greeted=False))
        await chat_events.group_cut_off(dealer, tx, context.chat_id)


@on_event(TopicReopened)
async def topic_reopened(context: Context, _: TopicReopened) -> None:
    await try_writing_again(context)


@on_event(MembersJoined)
async def members_joined(context: Context, joined: MembersJoined) -> None:
    for person in joined.people:
        await chat_events.person_joined_group(context.dealer, context.tx, context.chat_id, person)


@on_event(MemberLeft)
async def member_left(context: Context, left: MemberLeft) -> None:
    await chat_events.person_left_group(context.dealer, context.tx, context.chat_id, left.person)


@on_event(GroupMoved)
async def group_moved(context: Context, moved: GroupMoved) -> None:
    await chat_events.group_moved(context.dealer, context.tx, moved.old_id, moved.new_id)


async def _may_be_an_upgrade(context: Context, change: BotStatus) -> bool:
    """Telegram may tell of the bot's place in a supergroup before it says which group that was.
    If it is a new group of the same name after all, a service message follows."""
    if change.by_service_message:
        return False
    return await context.tx.chats.may_have_become(context.chat_id, change.place.title)
