from collections.abc import Iterator, Sequence

from bot.features.turn.announcements import hand_key
from bot.framework.announcing import announcer, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Ending, Kind, PersonId, Phase, Table

MOST_NAMED = 10


class PrivateLobby(MessageKind, kind="private-lobby"):
    """An invited table's lobby, in the chat of one of its people. Their hand takes its place."""

    rings: bool = False
    removed: bool = False


class LobbyExpired(MessageKind, kind="lobby-expired"):
    pass


class RemovedFromLobby(MessageKind, kind="removed"):
    pass


class LeftBehind(MessageKind, kind="left-behind"):
    """To the group, about those whom the bot cannot tell in private."""

    names: Sequence[str]


class LobbyCutOff(MessageKind, kind="cut-off"):
    pass


def request_private_lobby(
    table: Table, person: PersonId, now: float, anew: bool, message: PrivateLobby | None = None
) -> MessageRequest:
    return (message or PrivateLobby()).request(
        person, hand_key(table), now + Urgency.MOVER, table_id=table.id, lasting=True, anew=anew
    )


@announcer
def private_lobbies(change: TableChange) -> Iterator[MessageRequest]:
    before, table, by, now = change.before, change.table, change.by, change.at
    if table.kind is not Kind.INVITED or table.state is not None:
        return
    were, are = ({p.person for p in t.players if p.person} if t else set() for t in (before, table))
    for person in sorted(were | are):
        gone = person not in are
        if gone and by is None:  # they have blocked the bot, or asked to be forgotten
            continue
        # A lobby may wait for a day, so everyone is notified when it closes, and the host when
        # somebody joins.
        arrival = bool(are - were) and (person == table.host or person not in were)
        news = gone or not table.live or arrival
        # Without a link, everyone is at one phone.
        awaited = bool((before or table).admission.invitation)
        by_another = person != by
        message = PrivateLobby(rings=news and awaited and by_another, removed=gone and by_another)
        yield request_private_lobby(table, person, now, news, message)


@announcer
def those_left_out(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if before is None or table.kind is not Kind.GROUP:
        return
    for person in (p.person for p in before.players if p.person and p.reachable):
        if change.by not in (None, person) and person not in table.expected:
            yield tell(change, person, RemovedFromLobby(), Urgency.MOVER)
    if before.phase is Phase.LOBBY and table.phase is Phase.PLAYING and not table.cut_off:
        names = [p.name for p in before.players if not p.reachable]
        if names := names + [i.name for i in before.admission.invitees if not i.asked]:
            yield notice(change, LeftBehind(names[:MOST_NAMED]), key="left-behind")


@announcer
def closing(change: TableChange) -> Iterator[MessageRequest]:
    table = change.table
    closed = table.kind is Kind.GROUP and table.phase is Phase.CLOSED
    if closed and table.stop.ending in (Ending.CUT_OFF, Ending.IDLE):
        message = LobbyCutOff() if table.stop.ending is Ending.CUT_OFF else LobbyExpired()
        for person in (p.person for p in table.players if p.person and p.reachable):
            yield tell(change, person, message, Urgency.GROUP)
