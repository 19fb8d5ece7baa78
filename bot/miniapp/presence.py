"""Keeps a person's chat quiet while they look at the page, and lets it ring when they stop.

A page says every few seconds that it is visible (page/connection.js). That is stored, so it holds
whichever process deals, and a ring that is held back outlives a restart.
"""

import asyncio
from functools import partial
from math import inf

from bot.features.turn.announcements import as_a_turn, hand_key, request_hand
from bot.framework.message_kinds import Urgency
from dealer.dealer import Origin, TableChange
from dealer.waiting import Alarm, Clock, retry_storage
from storage.messages import MessageRequest
from storage.pages import PageKey
from storage.store import Store, Transaction
from table.model import PersonId, Phase, Table

QUIET_ON_TURN = 5.0  # seconds of silence after which a page counts as closed; it reports every 2
QUIET = 40.0  # the same off turn, when it reports every 15
LONGEST_LAG = 15.0  # seconds that a hand in the chat may lag behind the page
LOOK_EVERY = 1.0
SAVE_DELAY = 0.25  # what pages say within this long shares a commit


class PagePresence:
    def __init__(self, store: Store, wall: Clock, table_clock: Clock) -> None:
        self._store = store
        self._wall = wall
        self._table_clock = table_clock
        self._seen: dict[PageKey, float | None] = {}  # `None` for one that has closed
        self._shown: dict[PageKey, tuple[int, float]] = {}
        self._unsaved = asyncio.Event()
        self.alarm = Alarm(wall)

    def seen(self, key: PageKey, turn: int | None) -> None:
        """`turn` is the number of the person's turn, if the page is showing it."""
        self._seen[key] = self._wall()
        if turn is not None:
            self._shown.setdefault(key, (turn, self._table_clock()))
        self._unsaved.set()

    def closed(self, key: PageKey) -> None:
        self._seen[key] = None
        self._unsaved.set()

    async def hold_back(
        self, tx: Transaction, change: TableChange, requests: list[MessageRequest]
    ) -> list[MessageRequest]:
        """The requests, less the hands of those who are on a page."""
        before, table = change.before, change.table
        if before is None or table.phase is Phase.LOBBY:
            return requests
        if not table.live:
            await tx.pages.close_all(table.id)
            return requests
        key = hand_key(table)
        people = {request.chat_id for request in requests if request.key == key}
        if change.by in people and change.origin is Origin.CHAT:  # answered where they acted
            people.remove(change.by)
            await tx.pages.mark_fresh(table.id, change.by, answered=True)
        if table.turn.reminded and not before.turn.reminded:  # a page may be open with nobody at it
            for person in people:
                await tx.pages.mark_fresh(table.id, person, answered=True)
            return requests
        if people:
            people = await tx.pages.hold_back(table.id, people, table.person_to_move, change.at)
        others = [r for r in requests if r.key != key or r.chat_id not in people]
        if before.phase is Phase.LOBBY:  # a chat is never left with no hand at all
            first_hands = [self._silent_hand(table, person, anew=True) for person in sorted(people)]
            return others + first_hands
        if (person := _whose_hand_is_covered(before, table)) in people:
            # The chat may show that hand, and whoever gets the phone next may close the page.
            hand = request_hand(table, person, change.at, asked_for=True)
            return [*others, as_a_turn(hand)]
        return others

    async def keep_saving(self) -> None:
        """In every process."""
        while True:
            await self._unsaved.wait()
            await asyncio.sleep(SAVE_DELAY)
            self._unsaved.clear()
            while self._seen:
                # One for each table: a move locks all its table's rows, and two could deadlock.
                keys = sorted({key.table_id: key for key in self._seen}.values())
                seen = {key: self._seen.pop(key) for key in keys}
                shown = [(key, *self._shown.pop(key)) for key in keys if key in self._shown]
                await retry_storage(partial(self._save, seen, shown))
            self.alarm.ring()

    async def keep_watch(self) -> None:
        """Runs in the leader. `alarm` rings whenever there may be a page to watch."""
        while True:
            if not await retry_storage(self._check_pages):
                await self.alarm.wait(inf)
            await asyncio.sleep(LOOK_EVERY)

    async def _save(
        self, seen: dict[PageKey, float | None], shown: list[tuple[PageKey, int, float]]
    ) -> None:
        async with self._store.writing(durable=False) as tx:
            await tx.pages.mark_seen((key, at) for key, at in seen.items() if at is not None)
            await tx.pages.mark_turn_shown(shown)
        for key in (key for key, at in seen.items() if at is None):
            await self._close_page(key)

    async def _check_pages(self) -> bool:
        now = self._wall()
        async with self._store.reading() as tx:
            if not await tx.pages.any_open():
                return False
            quiet = await tx.pages.quiet(now - QUIET, now - QUIET_ON_TURN)
            stalest = await tx.pages.stalest(now - LONGEST_LAG)
        for key in quiet:
            await self._close_page(key)
        if stalest and stalest not in quiet:
            await self._refresh(stalest)
        return True

    async def _close_page(self, key: PageKey) -> None:
        async with self._store.writing(durable=False) as tx:
            table = await tx.tables.lock(key.table_id)
            held = await tx.pages.close(key)
            if table is None or not table.live:
                return
            called = table.person_to_move == key.person
            if called and (held.hand or held.ring):
                hand = request_hand(table, key.person, self._wall(), anew=held.ring)
                await tx.messages.request(as_a_turn(hand))
            elif held.hand:
                due_at = self._wall() + Urgency.GROUP
                await tx.messages.request(request_hand(table, key.person, due_at))

    async def _refresh(self, key: PageKey) -> None:
        async with self._store.writing(durable=False) as tx:
            table = await tx.tables.lock(key.table_id)
            await tx.pages.mark_fresh(key.table_id, key.person, answered=False)
            if table and table.live:
                await tx.messages.request(self._silent_hand(table, key.person))

    def _silent_hand(self, table: Table, person: PersonId, anew: bool = False) -> MessageRequest:
        return request_hand(table, person, self._wall() + Urgency.WAITING, anew, asked_for=True)


def _whose_hand_is_covered(before: Table, table: Table) -> PersonId:
    """On whose shared phone this change covers a hand; 0 if it covers none."""
    if before.to_move is None or not before.turn.uncovered or table.turn.uncovered:
        return 0
    return before.players[before.to_move].holder or 0
