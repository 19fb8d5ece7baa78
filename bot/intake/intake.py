"""The inbox: updates are stored, then confirmed, then handled, each in one transaction."""

import logging
from collections.abc import Hashable, Sequence
from contextlib import AbstractAsyncContextManager

from bot.api import Api
from bot.crew import Crew
from bot.handlers.reception import Reception
from bot.house import House
from bot.intake.lanes import Lanes
from bot.updates import Command, GroupMoved, Tap, Update, read_update
from dealer.waiting import Alarm, Clock, patiently
from games.protocol import Json
from storage.inbox import Arrival
from storage.store import Store

log = logging.getLogger(__name__)

ORPHANED_AFTER = 3.0  # the process that stored it would have handled it by now
SWEPT_AT_ONCE = 2000
LATE_AFTER = 60


class Intake:
    def __init__(
        self, house: House, store: Store, reception: Reception, api: Api, wall: Clock
    ) -> None:
        self.lanes = Lanes()
        self._house = house
        self._store = store
        self._reception = reception
        self._api = api
        self._wall = wall
        self._alarm = Alarm(wall)
        self._crew = Crew(self._alarm.ring)
        self._in_hand: set[int] = set()

    async def take(self, bodies: Sequence[Json], backlog: bool = False) -> None:
        """When this returns, the updates are on disk and may be confirmed. Raises `StorageAway`.

        `backlog` is for those that were waiting when the bot came back.
        """
        updates = {body["update_id"]: self._read(body) for body in bodies}
        wanted = [body for body in bodies if updates[body["update_id"]]]
        if wanted:
            async with self._store.writing() as tx:
                arrivals = await tx.inbox.add(wanted, self._wall())
            self._api.metrics.updates.inc(len(arrivals))
            for arrival in arrivals:
                self._dispatch(arrival, updates[arrival.update_id], backlog)

    async def resume(self) -> None:
        """Take up what was stored and not handled. Call it before taking anything new."""
        await patiently(lambda: self._sweep(received_by=float("inf")))

    async def run(self, sweep: float, grace: float) -> None:
        try:
            while True:
                await self._alarm.wait(sweep)
                self._crew.check()
                self._reception.allowances.prune()
                await patiently(lambda: self._sweep(self._wall() - ORPHANED_AFTER))
        finally:
            await self._crew.dismiss(grace)

    async def _sweep(self, received_by: float) -> None:
        async with self._store.reading() as tx:
            arrivals = await tx.inbox.waiting(received_by, SWEPT_AT_ONCE)
        for arrival in arrivals:
            if arrival.update_id not in self._in_hand:
                self._dispatch(arrival, self._read(arrival.body), backlog=True)

    def _read(self, body: Json) -> Update | None:
        try:
            return read_update(body, self._house.bot_id, self._house.username)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            log.error("update=%s cannot be read (%s)", body["update_id"], type(error).__name__)
            return None

    def _dispatch(self, arrival: Arrival, update: Update | None, backlog: bool) -> None:
        self._in_hand.add(arrival.update_id)
        old = isinstance(update, Command) and self._wall() - update.sent_at > LATE_AFTER
        place = self.lanes.join(*_lanes_of(update))
        self._crew.start(self._handle(arrival, update, backlog and old, place))

    async def _handle(
        self,
        arrival: Arrival,
        update: Update | None,
        late: bool,
        place: AbstractAsyncContextManager[None],
    ) -> None:
        try:
            async with place:
                answer = await self._reception.receive(arrival.update_id, update, late)
        finally:
            self._in_hand.discard(arrival.update_id)
        if answer and isinstance(update, Tap):
            await self._api.answer(update.id, answer)
            self._api.metrics.tap_seconds.observe(max(0.0, self._wall() - arrival.received_at))


def _lanes_of(update: Update | None) -> tuple[list[Hashable], list[Hashable]]:
    if update is None:
        return [], []
    lanes: list[Hashable] = [update.place.chat_id]
    if isinstance(update, GroupMoved):
        lanes = [update.old_id, update.new_id]
    elif isinstance(update, Tap) and update.table_id is not None:
        lanes.append(("table", update.table_id))
    # Pressing Start in private comes before joining in the group.
    return lanes, [update.sender.id] if update.sender else []
