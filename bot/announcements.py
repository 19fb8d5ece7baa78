"""Which messages a change at a table calls for, and how urgently."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace

from bot.message_kinds import MessageKind
from bot.table_messages import (
    Call,
    ClockChanged,
    Departure,
    ExpiryWarning,
    GameResult,
    GameStopped,
    LeftBehind,
    LobbyCutOff,
    LobbyExpired,
    PrivateLobby,
    RematchQuestion,
    RemovedFromLobby,
    Urgency,
    as_a_turn,
    group_screen,
    hand_screen,
    private_lobby,
)
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from storage.store import Transaction
from table.model import Ending, Kind, PersonId, Phase, Presence, Table, Turn

RAISE_EVERY = 180  # seconds of play after which the group's message moves to the bottom
MOST_NAMED = 10
CALL_EVERY = 3600
CALL_WAIT = 15  # so that a newcomer's greeting does not queue behind a big group's calls


# Gives the requests that are to go out now.
HoldBack = Callable[
    [Transaction, TableChange, list[MessageRequest]], Awaitable[list[MessageRequest]]
]


async def announce(tx: Transaction, change: TableChange, hold_back: HoldBack | None = None) -> None:
    before, table, now = change.before, change.table, change.at
    if before and before.live and _in_public(before) != _in_public(table):
        await _redraw_kept_messages(tx, before, table, now)
    requests = messages_for(before, table, change.by, now)
    await tx.messages.request(*(await hold_back(tx, change, requests) if hold_back else requests))
    if before is None and table.kind is Kind.GROUP:
        await _call_subscribers(tx, table, now)


async def _redraw_kept_messages(tx: Transaction, before: Table, table: Table, now: float) -> None:
    due_at = now + Urgency.GROUP + 1  # after the hands and the table
    if before.phase is not table.phase:
        if before.phase is Phase.LOBBY:
            await tx.subscriptions.uncall(table.chat_id, table.id, Call.kind)
        for chat_id in sorted({table.chat_id, *before.expected}):  # lists of their tables
            await tx.messages.redraw_in(chat_id, due_at)
    await tx.messages.redraw_about(table.id, due_at)


async def _call_subscribers(tx: Transaction, table: Table, now: float) -> None:
    await tx.messages.lead_to(Call.kind, table.chat_id, table.id, now + CALL_WAIT)
    people = await tx.subscriptions.call(table.chat_id, table.expected, now - CALL_EVERY, now)
    calls = (
        Call().request(p, f"call:{table.id}", now + CALL_WAIT, table_id=table.id) for p in people
    )
    await tx.messages.request(*calls)


def messages_for(
    before: Table | None, table: Table, by: PersonId | None, now: float
) -> list[MessageRequest]:
    """`by` is the person who made the change, if one did."""
    if before and not before.live:
        return []
    if before and _in_public(before) == _in_public(table):
        return list(_for_the_mover_alone(before, table, now))
    requests = list(_for_hands(before, table, by, now)) if table.state is not None else []
    if table.kind is Kind.INVITED and table.state is None:
        requests += _for_private_lobbies(before, table, by, now)
    if before:
        requests += _for_those_affected(before, table, by, now)
    if table.shared:
        requests += _for_the_lobby(before, table, now)
        if table.phase is Phase.FINISHED:
            requests += _results_in_private(table, now)
        if table.kind is Kind.GROUP and not table.cut_off:
            requests += _for_the_group(before, table, now)
    elif table.phase is Phase.FINISHED and before:
        requests.append(_notice(table, GameResult(), now))
    return requests


def _in_public(table: Table) -> Table:
    players = tuple(replace(player, hints=0, explained=None) for player in table.players)
    turn = Turn(table.turn.number, timed_out=table.turn.timed_out)
    # The turn's number stands for the state, which would be slow to compare.
    return replace(table, players=players, turn=turn, state=None, rematch_id=None)


def _private_part(turn: Turn) -> tuple[object, ...]:
    return turn.choice, turn.lifted, turn.hint, turn.reminded, turn.uncovered


def _for_the_mover_alone(before: Table, table: Table, now: float) -> Iterator[MessageRequest]:
    old, new = before.turn, table.turn
    person = None if table.to_move is None else table.players[table.to_move].holder
    if person and _private_part(old) != _private_part(new):
        yield as_a_turn(hand_screen(table, person, now, anew=new.reminded and not old.reminded))


def _for_hands(
    before: Table | None, table: Table, by: PersonId | None, now: float
) -> Iterator[MessageRequest]:
    earlier = before if before and before.state is not None else None
    for seat, player in enumerate(table.players):
        if player.person is None or not player.reachable:
            continue
        came_or_went = earlier is None or earlier.players[seat].presence != player.presence
        if not player.stays and not came_or_went and table.live:
            continue

        held = table.seats_held_by(player.person)
        my_turn = any(
            s == table.to_move and table.players[s].presence is Presence.HERE for s in held
        )
        new_turn = earlier is None or earlier.turn.number != table.turn.number
        just_moved = earlier is not None and new_turn and earlier.to_move in held
        cut_off = table.cut_off and not (earlier and earlier.cut_off)
        if my_turn:
            urgency = Urgency.TURN
        elif player.person == by or just_moved or not _far_apart(table):
            urgency = Urgency.MOVER
        else:
            urgency = Urgency.GROUP if came_or_went or not table.live else Urgency.WAITING

        # Only a new message rings. Whoever has just moved is looking at the chat already.
        called = my_turn and new_turn and player.person != by and _far_apart(table)
        returned = came_or_went and player.presence is Presence.HERE
        # Only a group is told of a game that is ended, and the hand may be far up the chat.
        ended = table.kind is Kind.SOLO and table.ended_by == player.person
        ended |= table.kind is Kind.INVITED and table.phase is Phase.ABANDONED and player.stays
        removed = came_or_went and player.presence is Presence.REMOVED
        restarted = my_turn and player.person != by and _clock_restarted(earlier, table)
        anew = called or returned or cut_off or ended or removed or restarted
        looking = player.person == by and table.kind is not Kind.GROUP
        hand = hand_screen(table, player.person, now + urgency, anew, asked_for=looking)
        yield as_a_turn(hand) if my_turn else hand


def _far_apart(table: Table) -> bool:
    """Its players may be looking at another chat when their turn comes."""
    return table.kind is Kind.GROUP or sum(p.person is not None for p in table.players) > 1


def _for_private_lobbies(
    before: Table | None, table: Table, by: PersonId | None, now: float
) -> Iterator[MessageRequest]:
    were, are = ({p.person for p in t.players if p.person} if t else set() for t in (before, table))
    for person in sorted(were | are):
        gone = person not in are
        if gone and by is None:  # they have blocked the bot, or asked to be forgotten
            continue
        # The lobby may wait for a day, so its closing must ring, and for the host, whoever comes.
        arrival = bool(are - were) and (person == table.host or person not in were)
        news = gone or not table.live or arrival
        awaited = bool((before or table).invitation)  # at home nobody is waited for
        message = PrivateLobby(
            rings=news and awaited and person != by, removed=gone and person != by
        )
        yield private_lobby(table, person, now, news, message)


def _clock_restarted(before: Table | None, table: Table) -> bool:
    if before is None or table.paused or not table.options["clock"]:
        return False
    return before.paused or before.options["clock"] != table.options["clock"]


def _for_those_affected(
    before: Table, table: Table, by: PersonId | None, now: float
) -> Iterator[MessageRequest]:
    """What somebody must not find out only when it is too late."""
    due_at, in_group = now + Urgency.MOVER, table.kind is Kind.GROUP and not table.cut_off
    for player in before.players:
        if player.person is None or not player.reachable:
            continue
        if table.live and table.warned and not before.warned and player.stays:
            key = f"{ExpiryWarning.kind}:{table.id}"
            yield ExpiryWarning().request(player.person, key, due_at, table_id=table.id, anew=True)
        kicked = by not in (None, player.person) and player.person not in table.expected
        if kicked and table.kind is Kind.GROUP:
            key = f"{RemovedFromLobby.kind}:{table.id}"
            yield RemovedFromLobby().request(player.person, key, due_at, table_id=table.id)
    if not in_group or table.phase is not Phase.PLAYING:
        return
    if before.phase is Phase.LOBBY:
        names = [p.name for p in before.players if not p.reachable]
        if names := names + [i.name for i in before.invitees if not i.asked]:
            yield _notice(table, LeftBehind(names[:MOST_NAMED]), now, key="left-behind")
    elif before.options["clock"] != table.options["clock"]:
        yield _notice(table, ClockChanged(), now)


def _for_the_group(before: Table | None, table: Table, now: float) -> Iterator[MessageRequest]:
    if before is None:
        yield group_screen(table, now)
        return
    lap, last_lap = ((t.turn.began_at - t.opened_at) // RAISE_EVERY for t in (table, before))
    buried = table.deals != before.deals or lap > last_lap or before.cut_off
    yield group_screen(table, now, anew=table.live and buried)

    if table.phase is Phase.FINISHED:
        yield _notice(table, GameResult(), now)
    elif table.phase is Phase.ABANDONED:
        yield _notice(table, GameStopped(), now)
    elif before.phase is Phase.PLAYING:
        for seat, (was, player) in enumerate(zip(before.players, table.players, strict=True)):
            if was.stays and not player.stays:
                hosted = was.person == before.host
                yield _notice(table, Departure(seat, hosted), now)


def _results_in_private(table: Table, now: float) -> Iterator[MessageRequest]:
    due_at = now + Urgency.GROUP + 0.5  # after the hand that shows the last move
    for player in table.players:
        if player.person and player.reachable and player.presence is not Presence.REMOVED:
            key = f"result:{table.id}"
            yield GameResult().request(player.person, key, due_at, table_id=table.id)


def _for_the_lobby(before: Table | None, table: Table, now: float) -> Iterator[MessageRequest]:
    """Private messages about a lobby: the rematch question, and that it had to close."""
    message: MessageKind
    if before is None:
        message, people = RematchQuestion(), [i.person for i in table.invitees if i.asked]
    elif table.ending in (Ending.CUT_OFF, Ending.IDLE) and table.kind is Kind.GROUP:
        if table.phase is not Phase.CLOSED:
            return
        message = LobbyCutOff() if table.ending is Ending.CUT_OFF else LobbyExpired()
        people = [p.person for p in table.players if p.person and p.reachable]
    else:
        return
    for person in people:
        key = f"{message.kind}:{table.id}"
        yield message.request(person, key, now + Urgency.GROUP, table_id=table.id)


def _notice(table: Table, message: MessageKind, now: float, key: str = "") -> MessageRequest:
    facts = () if key else vars(message).values()
    key = ":".join(map(str, (key or message.kind, table.id, *facts)))
    return message.request(
        table.chat_id, key, now + Urgency.GROUP, thread_id=table.thread_id, table_id=table.id
    )
