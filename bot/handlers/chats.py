"""What happens to chats: the bot comes and goes, members leave, a group becomes a supergroup."""

from dataclasses import replace

from bot.handlers.visit import Visit
from bot.handlers.welcome import greet
from bot.updates import BotStanding, GroupMoved, MemberLeft
from dealer import upheavals
from dealer.announcements import Urgency


async def bot_standing(visit: Visit, change: BotStanding) -> None:
    dealer, tx = visit.dealer, visit.tx
    if visit.chat is None:
        if not change.may_write:
            await upheavals.person_unreachable(dealer, tx, visit.chat_id)
    elif change.may_write:
        if visit.chat.photos_refused:
            visit.chat = replace(visit.chat, photos_refused=False)
            await tx.chats.save(visit.chat)
            await tx.messages.redraw(visit.chat_id, dealer.wall() + Urgency.GROUP)
        await upheavals.group_restored(dealer, tx, visit.chat_id)
        if change.just_added:
            await greet(visit)
    elif visit.chat_id == change.place.chat_id:  # a group that has moved is left behind anyway
        await tx.chats.save(replace(visit.chat, greeted=False))
        await upheavals.group_cut_off(dealer, tx, visit.chat_id)


async def try_writing_again(visit: Visit) -> None:
    """A group or a topic that we gave up on has shown a sign of life."""
    await upheavals.group_restored(visit.dealer, visit.tx, visit.chat_id, visit.thread_id)


async def member_left(visit: Visit, left: MemberLeft) -> None:
    await upheavals.person_left_group(visit.dealer, visit.tx, visit.chat_id, left.person)


async def group_moved(visit: Visit, moved: GroupMoved) -> None:
    await upheavals.group_moved(visit.dealer, visit.tx, moved.old_id, moved.new_id)
