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
        self.wakeups = wakeups = Wakeups()
        self.inbox = Inbox(connection, wakeups)
        self.people = People(connection, wakeups)
        self.members = Members(connection, wakeups)
        self.watchers = Watchers(connection, wakeups)
        self.chats = Chats(connection, wakeups)
        self.tables = Tables(connection, wakeups, documents)
        self.messages = Messages(connection, wakeups)
        self.deliveries = Deliveries(connection)
        self.personal = PersonalMessages(connection, wakeups, self.messages)
        self.fallbacks = Fallbacks(connection, wakeups)
        self.pages = Pages(connection, wakeups)
        self.standings = Standings(connection, wakeups)
        self.seasons = Seasons(connection, wakeups)
        self.tournaments = Tournaments(connection, wakeups, documents)
        self.level_records = LevelRecords(connection, wakeups)
        self.reviews = Reviews(connection, wakeups)
        self.daily = Daily(connection, wakeups)
        self.subscriptions = Subscriptions(connection, wakeups)
        self.latecomers = Latecomers(connection, wakeups)
        self.erasure = Erasure(connection, wakeups)
        self.forgotten = Forgotten(connection, wakeups)
        self.access = Access(connection, wakeups)
        self.access_requests = AccessRequests(connection, wakeups)
        self.owners = Owners(connection, wakeups)
        self.overview = Overview(connection, documents)
        self.installation = Installation(connection, wakeups)
        self.uptime = UptimeRow(connection, wakeups)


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
