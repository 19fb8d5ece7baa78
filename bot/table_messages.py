"""The messages that a table sends unasked: their kinds, their keys and their urgency."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from bot.message_kinds import MessageKind, Removal
from dealer.clocks import EXPIRY_WARNING
from storage.messages import MessageClass, MessageRequest
from table.model import PersonId, Table


class Urgency(float, Enum):
    """For how long a message lets later ones of its class, or of its chat, overtake it."""

    TURN = 0.0
    REPLY = 1.0
    MOVER = 1.5
    GROUP = 2.5
    WAITING = 60.0


@dataclass(frozen=True)
class GroupTable(MessageKind, kind="table"):
    """The group's live message: the lobby, and then the game."""


@dataclass(frozen=True)
class Hand(MessageKind, kind="hand"):
    asked_for: bool = False


@dataclass(frozen=True)
class PrivateLobby(MessageKind, kind="private-lobby"):
    """An invited table's lobby, in the chat of one of its people. Their hand takes its place."""

    rings: bool = False
    removed: bool = False


class LobbyExpired(MessageKind, kind="lobby-expired"):
    pass


class GameResult(MessageKind, kind="result"):
    pass


class GameStopped(MessageKind, kind="stopped"):
    pass


@dataclass(frozen=True)
class Departure(MessageKind, kind="departure"):
    seat: int
    hosted: bool = False


class RematchQuestion(MessageKind, kind="rematch"):
    pass


class RemovedFromLobby(MessageKind, kind="removed"):
    pass


@dataclass(frozen=True)
class LeftBehind(MessageKind, kind="left-behind"):
    """To the group, about those whom the bot cannot tell in private."""

    names: Sequence[str]


class ClockChanged(MessageKind, kind="clock-changed"):
    pass


class ExpiryWarning(MessageKind, kind=EXPIRY_WARNING):
    pass


class LobbyCutOff(MessageKind, kind="cut-off"):
    pass


@dataclass(frozen=True)
class Call(MessageKind, kind="call", message_class=MessageClass.GREETING):
    """To someone who asked to hear of the group's new games."""


def hand_key(table: Table) -> str:
    return f"hand:{table.id}"


def group_key(table: Table) -> str:
    return f"table:{table.id}"


def group_screen(table: Table, now: float, anew: bool = False) -> MessageRequest:
    return GroupTable().request(
        table.chat_id,
        group_key(table),
        now + Urgency.GROUP,
        thread_id=table.thread_id,
        table_id=table.id,
        lasting=True,
        anew=anew,
    )


def hand_screen(
    table: Table, person: PersonId, due_at: float, anew: bool = False, asked_for: bool = False
) -> MessageRequest:
    return Hand(asked_for).request(
        person, hand_key(table), due_at, table_id=table.id, lasting=True, anew=anew
    )


def private_lobby(
    table: Table, person: PersonId, now: float, anew: bool, message: PrivateLobby | None = None
) -> MessageRequest:
    return (message or PrivateLobby()).request(
        person, hand_key(table), now + Urgency.MOVER, table_id=table.id, lasting=True, anew=anew
    )


def removal(chat_id: int, message_id: int, now: float) -> MessageRequest:
    return Removal(message_id).request(chat_id, f"removal:{message_id}", now + Urgency.GROUP)


def as_a_turn(hand: MessageRequest) -> MessageRequest:
    return replace(hand, message_class=MessageClass.TURN)
