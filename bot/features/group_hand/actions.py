from dataclasses import replace

from bot.features.turn.announcements import Hand, as_a_turn, hand_key, request_hand
from bot.framework import rate_limits
from bot.framework.announcing import heard_in_its_group, messages_for, reviser
from bot.framework.api import Answer
from bot.framework.message_kinds import Urgency
from bot.framework.routing.actions import table_action
from bot.framework.routing.context import Context
from dealer.dealer import TableChange
from storage.fallbacks import Fallback
from storage.messages import MessageClass, MessageRequest
from storage.store import Transaction
from table import play
from table.model import PersonId, Phase, Table
from table.several import sits_at

TIME_TO_OPEN = 10.0  # seconds; opening takes two messages, and everybody may ask at once
JUST_OPENED = 3.0  # seconds within which another tap opens no new copy

IN_TIME = 4.0  # seconds that the group has to show a turn's buttons, before the private chat rings
TIME_TO_ACT = 20.0  # seconds without a move, after which the private chat rings anyway
SHARE_OF_THE_CLOCK = 1 / 3  # the longest part of a turn that `TIME_TO_ACT` may take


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
        await context.send_to_private(private_link)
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


@reviser
async def hands_in_the_group(
    tx: Transaction, change: TableChange, requests: list[MessageRequest]
) -> list[MessageRequest]:
    """Redraws the hands in the group that a change touches, and holds back the private ones."""
    table = change.table
    if table.state is None or not heard_in_its_group(table):
        return requests
    if not (readers := await tx.personal.readers(table.id)):
        return requests
    # These include the private hands that an open page holds back.
    hands = {r.chat_id: r for r in messages_for(change) if r.key == hand_key(table)}
    for person in sorted(readers):
        await _redraw(tx, change, person, hands.get(person))
    return [
        await _held_back(tx, change, r) if _is_a_turn(r) and readers.get(r.chat_id) else r
        for r in requests
    ]


async def _redraw(
    tx: Transaction, change: TableChange, person: PersonId, private: MessageRequest | None
) -> None:
    """Redraws a hand in the group, unless its player is only waiting: messages there are scarce."""
    table = change.table
    waits = private is None or private.due_at >= change.at + Urgency.WAITING
    if waits and is_playing(table, person):
        return
    on_turn = private is not None and _is_a_turn(private)
    # A phone that is passed round must not go on showing the last player's cards.
    urgent = on_turn or table.passes_the_phone(person)
    due_at = change.at + (Urgency.TURN if on_turn else Urgency.MOVER)
    message_class = MessageClass.TURN if urgent else MessageClass.TABLE
    await tx.personal.redraw(table.id, person, due_at, message_class)
    if not on_turn or person == change.by or table.turn.reminded:
        await tx.fallbacks.take(table.id, person)


async def _held_back(tx: Transaction, change: TableChange, hand: MessageRequest) -> MessageRequest:
    """Turns a new private hand into a silent edit, and puts off the message that rings."""
    table, person, now = change.table, hand.chat_id, change.at
    if hand.anew and table.turn.reminded:
        return hand
    if person == change.by:
        await tx.fallbacks.hold(Fallback(ringing_hand(table, person, now), now + IN_TIME))
    elif hand.anew:
        patience = min(TIME_TO_ACT, SHARE_OF_THE_CLOCK * table.turn_seconds or TIME_TO_ACT)
        await tx.fallbacks.hold(Fallback(hand, now + IN_TIME, now + patience))
    return replace(hand, anew=False, message_class=None, due_at=now + Urgency.MOVER)


def ringing_hand(table: Table, person: PersonId, now: float) -> MessageRequest:
    return as_a_turn(request_hand(table, person, now, anew=True))


def is_playing(table: Table, person: PersonId | None) -> bool:
    return table.phase is Phase.PLAYING and sits_at(table, person)


def _is_a_turn(request: MessageRequest) -> bool:
    return request.message_class is MessageClass.TURN
