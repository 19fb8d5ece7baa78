"""The open pages of this process: each is told when its table changes, here or in another."""

import asyncio
import json
import secrets
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from math import inf

from bot.miniapp.limits import STREAMS_EACH, STREAMS_IN_ALL, WATCHERS_UP_TO, too_busy
from bot.miniapp.refusals import PageRefusal
from bot.miniapp.snapshots import Snapshot, snapshot_of
from dealer.dealer import TableChange
from games.kit.game import Json
from storage.pages import PageKey
from storage.store import Store, Transaction
from storage.wakeups import Wakeups
from table.model import Table
from table.steps import RecentPositions

CHECK_EVERY = 0.5  # for pages that have hung up
KEEP_ALIVE = 15.0
MOST_REACTIONS = 8  # waiting for one page


class FollowedTable:
    """One reading of a table serves all its pages."""

    def __init__(self, store: Store, table_id: int) -> None:
        self.streams: dict[PageKey, Stream] = {}
        self.positions = RecentPositions()
        self._for_watchers: dict[Hashable, bytes] = {}
        self._store = store
        self._id = table_id
        self._snapshot: Snapshot | None = None
        self._read_at = -inf
        self._reading = asyncio.Lock()

    @property
    def known(self) -> Table | None:
        """The table as it was last read."""
        return self._snapshot.table if self._snapshot else None

    def changed(self) -> None:
        self._read_at = -inf
        for stream in sorted(self.streams.values(), key=lambda stream: bool(stream.watcher)):
            stream.wake.set()  # the players first

    def for_watchers(self, key: Hashable, make: Callable[[], bytes]) -> bytes:
        """Made once for all who ask with this key, until the table changes."""
        if key not in self._for_watchers:
            self._for_watchers[key] = make()
        return self._for_watchers[key]

    async def snapshot(self) -> Snapshot:
        """The same object for as long as nothing changes. `positions` lead up to it."""
        now = asyncio.get_running_loop().time()
        async with self._reading:
            # Also reread now and then, since a notification can be lost when a commit is in doubt.
            if self._snapshot is None or now - self._read_at >= KEEP_ALIVE:
                self._read_at = now
                try:
                    self._snapshot = await self._read()
                except BaseException:
                    self._snapshot = None
                    raise
            return self._snapshot

    async def _read(self) -> Snapshot:
        watching = [stream for stream in self.streams.values() if stream.watcher]
        async with self._store.reading() as tx:
            snapshot = await snapshot_of(tx, await tx.tables.get(self._id))
            admitted = await tx.watchers.admitted_to(snapshot.table.chat_id) if watching else set()
            for stream in watching:
                if stream.watcher not in admitted:  # they have left the group
                    stream.end()
            if self._snapshot and snapshot == self._snapshot:
                return self._snapshot
            self._for_watchers.clear()
            table = snapshot.table
            # If the first try fails, the second replays the whole log.
            for _ in range(0 if table.state is None else 2):
                if self.positions.follow(table, await tx.tables.log(table, self.positions.number)):
                    break
        return snapshot


@dataclass(eq=False)
class Stream:
    key: PageKey
    table: FollowedTable
    connected: Callable[[], bool]
    ends_at: float  # on the loop's clock
    written_at: float
    watcher: str  # the watcher's hashed id; empty for a player
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    reactions: list[Json] = field(default_factory=list)
    ended: bool = False

    def end(self) -> None:
        self.ended = True
        self.wake.set()


class Streams:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store = store
        self._on_change = on_change
        self._tables: dict[int, FollowedTable] = {}
        self._open: list[Stream] = []
        self._any = asyncio.Event()
        self._process = secrets.token_hex(4)  # a process hears its own broadcasts too
        store.listeners.append(self._committed)

    def __len__(self) -> int:
        return len(self._open)

    def find(self, key: PageKey) -> Stream | None:
        table = self._tables.get(key.table_id)
        return table.streams.get(key) if table else None

    @contextmanager
    def open(
        self, key: PageKey, connected: Callable[[], bool], life: float, watcher: str = ""
    ) -> Iterator[Stream]:
        """A page that comes back takes the place of its old stream, which may have died unseen."""
        old = self.find(key)
        others = [stream for stream in self._open if stream is not old]
        if sum(stream.key.person == key.person for stream in others) >= STREAMS_EACH:
            raise PageRefusal(HTTPStatus.TOO_MANY_REQUESTS, "app-too-many-pages")
        if len(others) >= (WATCHERS_UP_TO if watcher else STREAMS_IN_ALL):
            raise too_busy()
        if old:
            old.end()
        table = self._tables.setdefault(key.table_id, FollowedTable(self._store, key.table_id))
        now = asyncio.get_running_loop().time()
        table.streams[key] = stream = Stream(key, table, connected, now + life, now, watcher)
        self._open.append(stream)
        self._any.set()
        try:
            yield stream
        finally:
            self._open.remove(stream)
            if table.streams.get(key) is stream:
                del table.streams[key]
                if not table.streams:
                    del self._tables[key.table_id]

    async def changed(self, tx: Transaction, change: TableChange) -> None:
        """The dealer's listener."""
        tx.pages.changed(change.table.id)
        await tx.pages.broadcast(json.dumps([self._process, change.table.id, None]))

    async def react(self, table_id: int, reaction: Json) -> None:
        self._pass_on(table_id, reaction)
        async with self._store.reading() as tx:
            await tx.pages.broadcast(json.dumps([self._process, table_id, reaction]))

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self._store.database.listen(self._hear))
                parts.create_task(self._keep_checking())
        finally:
            for stream in self._open:
                stream.end()

    async def _keep_checking(self) -> None:
        while await self._any.wait():
            await asyncio.sleep(CHECK_EVERY)
            now = asyncio.get_running_loop().time()
            for stream in self._open:
                if now >= stream.ends_at or not stream.connected():
                    stream.end()
                elif now - stream.written_at >= KEEP_ALIVE:
                    stream.wake.set()
            if not self._tables:
                self._any.clear()

    def _committed(self, wakeups: Wakeups) -> None:
        for table_id in wakeups.tables:
            self._pass_on(table_id, None)

    def _hear(self, text: str | None) -> None:
        if text is None:
            self._on_change()
            for table in self._tables.values():
                table.changed()
            return
        process, table_id, reaction, *_ = json.loads(text)
        if process != self._process:
            self._pass_on(table_id, reaction)

    def _pass_on(self, table_id: int, reaction: Json | None) -> None:
        self._on_change()
        table = self._tables.get(table_id)
        if table and reaction is None:
            table.changed()
        elif table and reaction:
            for stream in table.streams.values():
                stream.reactions = [*stream.reactions, reaction][-MOST_REACTIONS:]
                stream.wake.set()
