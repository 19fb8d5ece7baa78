"""What a command or a tap tells in passing of its chat."""

from bot.framework.routing.context import Context
from dealer import chat_events, watching
from storage.chats import SUPERGROUP_IDS_FROM


async def try_writing_again(context: Context) -> None:
    """A group or a topic that we gave up on has shown a sign of life."""
    await chat_events.group_restored(context.dealer, context.tx, context.chat_id, context.thread_id)


async def catch_up(context: Context) -> None:
    tx, place = context.tx, context.update.place
    if context.chat is None:
        tx.messages.answer_in(place.chat_id, place.private_thread)
        return
    if context.by:
        await tx.members.set_present(context.chat_id, context.by, True)
        if context.tap:
            await watching.note_tap(context.dealer, tx, context.chat_id, context.by)
    supergroup = context.chat_id < SUPERGROUP_IDS_FROM and context.chat_id == place.chat_id
    if supergroup and not place.forum and await tx.tables.any_in_a_topic(context.chat_id):
        await chat_events.topics_switched_off(context.dealer, tx, context.chat_id)
