"""Asks every feature which messages a change at a table calls for.

    @announcer
    def departures(change: TableChange) -> Iterator[MessageRequest]: ...

An announcer hears of what the whole table can see, up to the change that ends it.
"""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from bot.framework.discovery import of_the_features
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import ChangeListener, TableChange
from storage.messages import MessageRequest
from storage.store import Transaction
from table.model import Kind, PersonId, Table
from table.view import in_public

# Gives the requests that are to go out now.
HoldBack = Callable[
    [Transaction, TableChange, list[MessageRequest]], Awaitable[list[MessageRequest]]
]


@dataclass(frozen=True)
class Announcer:
    requests_for: Callable[[TableChange], Iterator[MessageRequest]]
    public: bool


@dataclass(frozen=True)
class Listener:
    hear: ChangeListener


@dataclass(frozen=True)
class Reviser:
    revise: HoldBack


def announcer(function: Callable[[TableChange], Iterator[MessageRequest]]) -> Announcer:
    return Announcer(function, public=True)


def private_announcer(function: Callable[[TableChange], Iterator[MessageRequest]]) -> Announcer:
    """An announcer of changes that only the player to move can see, such as a hint."""
    return Announcer(function, public=False)


def listener(function: ChangeListener) -> Listener:
    """Like an announcer, but with the database. It runs in the transaction of every change."""
    return Listener(function)


def reviser(function: HoldBack) -> Reviser:
    """A reviser may change the announcers' requests before they are stored."""
    return Reviser(function)


async def announce(tx: Transaction, change: TableChange, hold_back: HoldBack | None = None) -> None:
    requests = messages_for(change)
    for revise in filter(None, (hold_back, *(each.revise for each in of_the_features(Reviser)))):
        requests = await revise(tx, change, requests)
    await tx.messages.request(*requests)
    for each in of_the_features(Listener):
        await each.hear(tx, change)


def messages_for(change: TableChange) -> list[MessageRequest]:
    if change.before and not change.before.live:
        return []
    public = change.before is None or in_public(change.before) != in_public(change.table)
    hearing = (each for each in of_the_features(Announcer) if each.public == public)
    return [request for each in hearing for request in each.requests_for(change)]


def notice(change: TableChange, message: MessageKind, key: str = "") -> MessageRequest:
    """A request for a message in the table's own chat."""
    table, facts = change.table, () if key else vars(message).values()
    key = ":".join(map(str, (key or message.kind, table.id, *facts)))
    due_at = change.at + Urgency.GROUP
    return message.request(table.chat_id, key, due_at, thread_id=table.thread_id, table_id=table.id)


def tell(
    change: TableChange, person: PersonId, message: MessageKind, wait: float, anew: bool = False
) -> MessageRequest:
    """A request for a message to one person, in private. `wait` is an `Urgency`."""
    key = f"{message.kind}:{change.table.id}"
    return message.request(person, key, change.at + wait, table_id=change.table.id, anew=anew)


def heard_in_its_group(table: Table) -> bool:
    """Whether the table posts in its group. A tournament's don't: its board speaks for them."""
    return table.kind is Kind.GROUP and not (table.cut_off or table.tournament)
