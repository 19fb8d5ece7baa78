"""The one way into the database."""

import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from games.kit.game import AnyGame
from storage.access import Access
from storage.access_requests import AccessRequests
from storage.chats import Chats
from storage.daily import Daily
from storage.database import Connection, Database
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
from storage.reviews import Reviews
from storage.seasons import Seasons
from storage.standings import Standings
from storage.subjects import Tracked
from storage.subscriptions import Subscriptions
from storage.tables import Tables
from storage.tournaments import Tournaments
from storage.uptime import UptimeRow
from storage.wakeups import Wakeups
from storage.watchers import Watchers


class Transaction:
    """The queries, by subject, on one connection."""

    def __init__(self, untracked: Connection, documents: Documents) -> None:
        self.tracked = connection = Tracked(untracked)
        self.wakeups = Wakeups()
        self.inbox = Inbox(connection)
        self.people = People(connection)
        self.members = Members(connection)
        self.watchers = Watchers(connection)
        self.chats = Chats(connection)
        self.tables = Tables(connection, documents, self.wakeups)
        self.messages = Messages(connection, self.wakeups)
        self.deliveries = Deliveries(connection)
        self.personal = PersonalMessages(connection, self.wakeups, self.messages)
        self.fallbacks = Fallbacks(connection, self.wakeups)
        self.pages = Pages(connection, self.wakeups)
        self.standings = Standings(connection)
        self.seasons = Seasons(connection)
        self.tournaments = Tournaments(connection, documents, self.wakeups)
        self.level_records = LevelRecords(connection)
        self.reviews = Reviews(connection, self.wakeups)
        self.daily = Daily(connection, self.wakeups)
        self.subscriptions = Subscriptions(connection)
        self.latecomers = Latecomers(connection)
        self.erasure = Erasure(connection, self.wakeups)
        self.forgotten = Forgotten(connection)
        self.access = Access(connection)
        self.access_requests = AccessRequests(connection)
        self.owners = Owners(connection)
        self.overview = Overview(connection, documents)
        self.installation = Installation(connection)
        self.uptime = UptimeRow(connection, self.wakeups)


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
            if transaction.wakeups:
                await connection.tell_other_processes()
        if transaction.wakeups:
            for listener in self.listeners:
                listener(transaction.wakeups)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self.database.reading() as connection:
            yield Transaction(connection, self._documents)
