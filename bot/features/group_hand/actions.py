from dataclasses import replace

from bot.features.group_hand.announcements import ringing_hand
from bot.features.turn.announcements import Hand, hand_key, request_hand
from bot.framework import rate_limits
from bot.framework.api import Answer
from bot.framework.message_kinds import Urgency
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from bot.framework.routing.replies import send_to_private
from storage.fallbacks import Fallback
from storage.messages import MessageClass
from table import play
from table.model import Table

TIME_TO_OPEN = 10.0  # seconds; opening takes two messages, and everybody may ask at once
JUST_OPENED = 3.0  # seconds within which another tap opens no new copy


@table_action(verb="peek", rationed=False)
async def peek(context: Context, table: Table) -> None:
    """Shows the hand as text in an alert.

    Buttons of earlier releases do this, and so does My hand until we know that the person's app can
    show a hand in the group.
    """
    play.seat_kept(table, context.by)
    scene = context.scene(table)
    covered = scene.seat is None
    text = scene.words("peek-covered") if covered else scene.game.peek(scene.view, scene.words)
    context.answer = Answer(text, alert=True)


async def show_in_the_group(context: Context, table: Table, private_link: str) -> None:
    """Answers My hand in a group. `private_link` is the payload that shows the hand in private."""
    play.seat_kept(table, context.by)
    tx, me, now = context.tx, context.me, context.dealer.wall()
    refused = await tx.personal.are_refused(table.chat_id, now)
    if table.tournament or not me.reachable or (refused and _is_to_move(table, me.id)):
        await send_to_private(context, private_link)
        return
    await context.change(table, play.cover, me.id)
    if not refused and await _open(context, table) and me.sees_personal:
        held = await tx.fallbacks.take(table.id, me.id)
        private, send_at = ringing_hand(table, me.id, now), held.send_at if held else None
        await tx.fallbacks.hold(Fallback(private, now + TIME_TO_OPEN, send_at))
        return
    if context.may_reply(me.id):
        await tx.messages.request(request_hand(table, me.id, now, anew=True, asked_for=True))
    await peek(context, table)


async def note_where_played(context: Context, table: Table) -> None:
    """Whoever plays in private despite a hand in the group is notified without delay again."""
    tx, me = context.tx, context.me
    if context.chat is None and me.sees_personal and await tx.personal.opened_at(table.id, me.id):
        context.person = replace(me, sees_personal=False)
        await tx.people.save(context.person)


async def show_again(context: Context, table: Table) -> None:
    """Resends a hand in the group whose last edit seems not to have arrived."""
    if context.tap and context.tap.personal:
        await context.tx.personal.send_again(table.id, context.me.id, context.dealer.wall())


async def _open(context: Context, table: Table) -> bool:
    """Requests a new copy, since the last may be far up the chat, on another device, or gone."""
    assert context.tap is not None
    person, now = context.me.id, context.dealer.wall()
    opened_at = await context.tx.personal.opened_at(table.id, person)
    if opened_at is not None and 0 <= now - opened_at < JUST_OPENED:
        return True
    if not context.spend(rate_limits.GROUP_REPLIES, table.chat_id):
        return False
    request = Hand().request(
        table.chat_id,
        f"{hand_key(table)}:{person}",
        now + (Urgency.TURN if _is_to_move(table, person) else Urgency.GROUP),
        thread_id=table.thread_id,
        table_id=table.id,
        person_id=person,
        lasting=True,
        message_class=MessageClass.TURN,
    )
    await context.tx.messages.request(request)
    await context.tx.personal.open(request, context.tap.id, now)
    return True


def _is_to_move(table: Table, person: int) -> bool:
    return table.to_move in table.seats_held_by(person)
