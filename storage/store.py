"""The one way into the database."""

import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import cached_property

from games.kit.game import AnyGame
from storage.access import Access
from storage.access_requests import AccessRequests
from storage.chats import Chats
from storage.daily import Daily
from storage.database import Database
from storage.deliveries import Deliveries
from storage.documents import Documents
from storage.erasure import Erasure
from storage.fallbacks import Fallbacks
from storage.forgotten import Forgotten
from storage.inbox import Inbox
from storage.installation import Installation
from storage.latecomers import Latecomers
from storage.level_records import LevelRecords
from storage.members import Members
from storage.messages import Messages
from storage.overview import Overview
from storage.owners import Owners
from storage.pages import Pages
from storage.people import People
from storage.personal_messages import PersonalMessages
from storage.queries import Session
from storage.reviews import Reviews
from storage.seasons import Seasons
from storage.standings import Standings
from storage.subscriptions import Subscriptions
from storage.tables import Tables
from storage.tournaments import Tournaments
from storage.uptime import UptimeRow
from storage.wakeups import Wakeups
from storage.watchers import Watchers


class Transaction(Session):
    """The queries, by subject. Each is made when first used, since most uses need two or three."""

    inbox = cached_property(Inbox)
    people = cached_property(People)
    members = cached_property(Members)
    watchers = cached_property(Watchers)
    chats = cached_property(Chats)
    tables = cached_property(Tables)
    messages = cached_property(Messages)
    deliveries = cached_property(Deliveries)
    personal = cached_property(PersonalMessages)
    fallbacks = cached_property(Fallbacks)
    pages = cached_property(Pages)
    standings = cached_property(Standings)
    seasons = cached_property(Seasons)
    tournaments = cached_property(Tournaments)
    level_records = cached_property(LevelRecords)
    reviews = cached_property(Reviews)
    daily = cached_property(Daily)
    subscriptions = cached_property(Subscriptions)
    latecomers = cached_property(Latecomers)
    erasure = cached_property(Erasure)
    forgotten = cached_property(Forgotten)
    access = cached_property(Access)
    access_requests = cached_property(AccessRequests)
    owners = cached_property(Owners)
    overview = cached_property(Overview)
    installation = cached_property(Installation)
    uptime = cached_property(UptimeRow)


class Store:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        wall: Callable[[], float] = time.time,
    ) -> None:
        self._wall = wall
        self.database = database
        self.listeners: list[Callable[[Wakeups], None]] = []
        self._documents = Documents(games)

    @asynccontextmanager
    async def writing(self, durable: bool = True) -> AsyncIterator[Transaction]:
        async with self.database.transaction(durable) as connection:
            transaction = Transaction(connection, self._documents)
            yield transaction
            if (tracked := transaction.tracked).changed:
                due_at = self._wall() + tracked.redraw_after
                await transaction.messages.redraw(tracked.changed, tracked.changed_tables, due_at)
            if wakes_someone := bool(transaction.wakeups):
                await connection.tell_other_processes()
        if wakes_someone:
            for listener in self.listeners:
                listener(transaction.wakeups)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self.database.reading() as connection:
            yield Transaction(connection, self._documents)
