"""Notes what a screen reads and what a transaction changes, so that no kept message goes stale.

The courier stores the subjects that a kept message was drawn from. A transaction that changes one
of them asks for that message again, just before it commits.

By default a subject is a whole SQL table, found in the text of each statement. The busy tables are
split up instead, so a query of one of those has to name its subject:

    self._db.reads(About.PERSON, person)
    self._db.changes(About.PERSON, person)
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any
from zlib import crc32

from storage.database import Connection, Row

Subject = int

# Subjects are hashed into so many values: too few to identify a person. A clash only costs a
# needless redraw.
SUBJECTS = 2**24
REDRAW_AFTER = 3.5  # seconds; the hands and the table go first

SPLIT_UP = frozenset((
    "tables", "log", "table_people", "reviews", "results", "people", "chats", "members", "uptime",
    "subscriptions", "tallies", "level_records", "veterans", "ratings", "daily_deals",
    "daily_tries", "tournaments", "tournament_people", "season_points",
))  # fmt: skip
# The bot's own bookkeeping. No message follows these.
UNWATCHED = frozenset((
    "messages", "readings", "inbox", "pauses", "pages", "fallbacks", "group_minutes",
    "personal_refusals", "watchers", "erasures", "forgotten", "level_backlog",
))  # fmt: skip
READ = re.compile(r"\b(?:FROM|JOIN) ([a-z_]+)")
WRITTEN = re.compile(r"\b(?:INSERT INTO|UPDATE|DELETE FROM) ([a-z_]+)")


class About(StrEnum):
    # Of one table, or one tournament
    TABLE = auto()  # with its log, results and reviews
    TOURNAMENT = auto()
    # Of one person
    PERSON = auto()
    SEATS = auto()  # which live tables name them
    RECORD = auto()
    TRIES = auto()  # at the deals of the day
    SUBSCRIPTIONS = auto()
    # Of one group
    CHAT = auto()
    LIVE_TABLES = auto()
    MEMBERS = auto()
    LADDER = auto()  # with its months and its past tournaments
    TITLE = auto()  # by the title: the groups that have it
    # Of one day
    DEAL = auto()
    # With no key
    REVIEW_QUEUE = auto()
    DATE = auto()
    DEADLINES = auto()  # all move after an outage


def subject(name: str, key: object = "") -> Subject:
    return crc32(f"{name} {key}".encode(errors="replace")) % SUBJECTS


class Tracked:
    """A connection that keeps those notes."""

    def __init__(self, connection: Connection) -> None:
        self.read: set[Subject] = set()
        self.changed: set[Subject] = set()
        self.changed_tables: set[int] = set()
        self.redraw_after = REDRAW_AFTER
        self._connection = connection

    def reads(self, about: About, *keys: object) -> None:
        self.read.update(subject(about, key) for key in keys or [""])

    def changes(self, about: About, *keys: object) -> None:
        self.changed.update(subject(about, key) for key in keys or [""])

    def changes_table(self, table_id: int) -> None:
        self.changes(About.TABLE, table_id)
        self.changed_tables.add(table_id)

    async def rows(self, sql: str, *parameters: object) -> Sequence[Row]:
        self._note(sql)
        return await self._connection.rows(sql, *parameters)

    async def run(self, sql: str, *parameters: object) -> None:
        self._note(sql)
        await self._connection.run(sql, *parameters)

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        self._note(sql)
        await self._connection.run_many(sql, rows)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def _note(self, sql: str) -> None:
        read, written = _whole_tables(sql)
        self.read |= read
        self.changed |= written


@lru_cache(maxsize=1024)
def _whole_tables(sql: str) -> tuple[frozenset[Subject], ...]:
    names = (set(pattern.findall(sql)) - SPLIT_UP - UNWATCHED for pattern in (READ, WRITTEN))
    return tuple(frozenset(map(subject, each)) for each in names)
