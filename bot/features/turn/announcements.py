from collections.abc import Iterator
from dataclasses import replace

from bot.framework.announcing import announcer, private_announcer
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageClass, MessageRequest
from table.model import Kind, PersonId, Phase, Presence, Table, Turn


class Hand(MessageKind, kind="hand"):
    asked_for: bool = False


def hand_key(table: Table) -> str:
    return f"hand:{table.id}"


def request_hand(
    table: Table, person: PersonId, due_at: float, anew: bool = False, asked_for: bool = False
) -> MessageRequest:
    return Hand(asked_for).request(
        person, hand_key(table), due_at, table_id=table.id, lasting=True, anew=anew
    )


def as_a_turn(hand: MessageRequest) -> MessageRequest:
    return replace(hand, message_class=MessageClass.TURN)


def _private_part(turn: Turn) -> tuple[object, ...]:
    return turn.choice, turn.lifted, turn.hint, turn.reminded, turn.uncovered


@private_announcer
def movers_hand(change: TableChange) -> Iterator[MessageRequest]:
    assert change.before is not None
    table, old, new = change.table, change.before.turn, change.table.turn
    person = table.mover.holder if table.mover else None
    if person and _private_part(old) != _private_part(new):
        reminder = new.reminded and not old.reminded
        yield as_a_turn(request_hand(table, person, change.at, anew=reminder))


@announcer
def hands(change: TableChange) -> Iterator[MessageRequest]:
    before, table, by, now = change.before, change.table, change.by, change.at
    if table.state is None:
        return
    earlier = before if before and before.state is not None else None
    for seat, player in enumerate(table.players):
        if player.person is None or not player.reachable:
            continue
        came_or_went = earlier is None or earlier.players[seat].presence != player.presence
        if not player.stays and not came_or_went and table.live:
            continue

        held = table.seats_held_by(player.person)
        my_turn = table.person_to_move == player.person
        new_turn = earlier is None or earlier.turn.number != table.turn.number
        just_moved = earlier is not None and new_turn and earlier.to_move in held
        cut_off = table.cut_off and not (earlier and earlier.cut_off)
        if my_turn:
            urgency = Urgency.TURN
        elif player.person == by or just_moved or not _may_be_elsewhere(table):
            urgency = Urgency.MOVER
        else:
            urgency = Urgency.GROUP if came_or_went or not table.live else Urgency.WAITING

        # Only a new message rings. Whoever has just moved is looking at the chat already.
        turn_began = my_turn and new_turn and player.person != by and _may_be_elsewhere(table)
        returned = came_or_went and player.presence is Presence.HERE
        # A game without a group has only the hand to say that it was ended, and the hand may be far
        # up the chat.
        ended = table.kind is Kind.SOLO and table.stop.by == player.person
        ended |= table.kind is Kind.INVITED and table.phase is Phase.ABANDONED and player.stays
        removed = came_or_went and player.presence is Presence.REMOVED
        restarted = my_turn and player.person != by and _clock_restarted(earlier, table)
        anew = turn_began or returned or cut_off or ended or removed or restarted
        looking = player.person == by and table.kind is not Kind.GROUP
        hand = request_hand(table, player.person, now + urgency, anew, asked_for=looking)
        yield as_a_turn(hand) if my_turn else hand


def _may_be_elsewhere(table: Table) -> bool:
    """Whether its players may be looking at another chat when their turn comes."""
    return table.kind is Kind.GROUP or sum(p.person is not None for p in table.players) > 1


def _clock_restarted(before: Table | None, table: Table) -> bool:
    if before is None or table.paused or not table.turn_seconds:
        return False
    return before.paused or before.turn_seconds != table.turn_seconds
