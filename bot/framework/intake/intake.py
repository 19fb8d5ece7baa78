"""The inbox: updates are stored, then confirmed, then handled, each in one transaction."""

import asyncio
import logging
from collections.abc import Hashable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext

from bot.framework.api import Api
from bot.framework.events import (
    DOUBLED,
    Command,
    Event,
    GroupMoved,
    Tap,
    is_id,
    read_event,
    trimmed,
)
from bot.framework.info import BotInfo
from bot.framework.intake.double_taps import DoubleTaps, touch_in
from bot.framework.intake.ordering import OrderedQueues
from bot.framework.routing.dispatcher import Dispatcher
from bot.framework.tasks import BackgroundTasks
from dealer.waiting import Alarm, Clock, retry_storage
from games.kit.game import Json
from storage.inbox import StoredUpdate
from storage.store import Store

log = logging.getLogger(__name__)

ORPHANED_AFTER = 3.0  # seconds, after which the process that stored an update has probably died
SWEPT_AT_ONCE = 2000
LATE_AFTER = 60
OF_A_CROWD_AT_ONCE = 4  # so that a move never queues for the database behind thousands


class Intake:
    def __init__(
        self,
        bot_info: BotInfo,
        store: Store,
        dispatcher: Dispatcher,
        api: Api,
        wall: Clock,
        double_tap: float,
    ) -> None:
        self.queues = OrderedQueues()
        self._bot_info = bot_info
        self._store = store
        self._dispatcher = dispatcher
        self._api = api
        self._wall = wall
        self._double_taps = DoubleTaps(wall, double_tap)
        self._alarm = Alarm(wall)
        self._tasks = BackgroundTasks(self._alarm.ring)
        self._in_progress: set[int] = set()
        self._crowd = asyncio.Semaphore(OF_A_CROWD_AT_ONCE)

    async def take(self, bodies: Sequence[Json], backlog: bool = False) -> None:
        """When this returns, the updates are on disk and may be confirmed.

        Raises `StorageUnavailable`. `backlog` is for those that waited while the bot was down.
        """
        whole = {body["update_id"]: body for body in bodies if is_id(body["update_id"])}
        kept = {id_: trimmed(body) for id_, body in whole.items()}
        updates = {id_: update for id_, body in kept.items() if (update := self._read(body))}
        if not updates:
            return
        touches = {id_: touch for id_ in updates if (touch := touch_in(whole[id_]))}
        with self._double_taps.arrival() as since:
            async with self._store.writing() as tx:
                for id_ in await self._double_taps.among(tx, touches, since):
                    del touches[id_]
                    kept[id_] = {**kept[id_], DOUBLED: True}
                    updates[id_] = self._read(kept[id_]) or updates[id_]
                wanted = [kept[id_] for id_ in updates]
                stored_updates = await tx.inbox.add(wanted, self._wall(), touches)
        self._api.metrics.updates.inc(len(stored_updates))
        for stored in stored_updates:
            self._dispatch(stored, updates[stored.update_id], backlog)

    async def resume(self) -> None:
        """Take up what was stored and not handled. Call it before taking anything new."""
        await retry_storage(lambda: self._sweep(received_by=float("inf")))

    async def run(self, sweep: float, grace: float) -> None:
        try:
            while True:
                await self._alarm.wait(sweep)
                self._tasks.check()
                self._dispatcher.rate_limits.prune()
                await retry_storage(lambda: self._sweep(self._wall() - ORPHANED_AFTER))
        finally:
            await self._tasks.shut_down(grace)

    async def _sweep(self, received_by: float) -> None:
        async with self._store.reading() as tx:
            stored_updates = await tx.inbox.waiting(received_by, SWEPT_AT_ONCE)
        for stored in stored_updates:
            if stored.update_id not in self._in_progress:
                self._dispatch(stored, self._read(stored.body), backlog=True)

    def _read(self, body: Json) -> Event | None:
        try:
            return read_event(body, self._bot_info.bot_id, self._bot_info.username)
        except Exception as error:  # the library does not say what it may raise
            log.error("update=%s cannot be read (%s)", body["update_id"], type(error).__name__)
            return None

    def _dispatch(self, stored: StoredUpdate, update: Event | None, backlog: bool) -> None:
        self._in_progress.add(stored.update_id)
        old = isinstance(update, Command) and self._wall() - update.sent_at > LATE_AFTER
        place = self.queues.join(*_queues_of(update))
        self._tasks.start(self._handle(stored, update, backlog and old, place))

    async def _handle(
        self,
        stored: StoredUpdate,
        update: Event | None,
        late: bool,
        place: AbstractAsyncContextManager[None],
    ) -> None:
        try:
            async with place, self._crowd if _comes_in_crowds(update) else nullcontext():
                answer = await self._dispatcher.receive(stored.update_id, update, late)
        finally:
            self._in_progress.discard(stored.update_id)
        if answer and isinstance(update, Tap):
            delivered = await self._api.answer(update.id, answer)
            self._api.metrics.tap_seconds.observe(max(0.0, self._wall() - stored.received_at))
            if answer.url and not delivered:
                await self._dispatcher.link_not_opened(update, answer.url)


def _comes_in_crowds(update: Event | None) -> bool:
    """A plain Start, or any other word in private that is no command."""
    if not isinstance(update, Command) or not update.place.private:
        return False
    return not update.name or (update.name == "start" and "_" not in update.argument)


def _queues_of(update: Event | None) -> tuple[list[Hashable], list[Hashable]]:
    if update is None:
        return [], []
    queues: list[Hashable] = [update.place.chat_id]
    if isinstance(update, GroupMoved):
        queues = [update.old_id, update.new_id]
    elif isinstance(update, Tap) and update.table_id is not None:
        queues.append(("table", update.table_id))
    # Pressing Start in private comes before joining in the group.
    return queues, [update.sender.id] if update.sender else []
