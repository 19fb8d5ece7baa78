"""Which hands in the group a change redraws, and which private ones it holds back meanwhile."""

from dataclasses import replace

from bot.features.turn.announcements import as_a_turn, hand_key, request_hand
from bot.framework.announcing import heard_in_its_group, messages_for, reviser
from bot.framework.message_kinds import Urgency
from dealer.dealer import TableChange
from storage.fallbacks import Fallback
from storage.messages import MessageClass, MessageRequest
from storage.store import Transaction
from table.model import PersonId, Phase, Table
from table.several import sits_at

IN_TIME = 4.0  # seconds that the group has to show a turn's buttons, before the private chat rings
TIME_TO_ACT = 20.0  # seconds without a move, after which the private chat rings anyway
SHARE_OF_THE_CLOCK = 1 / 3  # the longest part of a turn that `TIME_TO_ACT` may take


@reviser
async def hands_in_the_group(
    tx: Transaction, change: TableChange, requests: list[MessageRequest]
) -> list[MessageRequest]:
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
