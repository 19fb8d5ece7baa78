"""Decides when each chat gets its next message."""

import asyncio
from math import inf

from bot.courier.delivery import Delivery, Outcome
from bot.courier.limits import OverallLimit, Rates, Ticket
from bot.courier.queue import ChatQueue
from bot.errors import Backoff
from bot.tasks import BackgroundTasks
from dealer.waiting import LONGEST_RETRY, Alarm, Clock, retry_storage
from storage.database import StorageUnavailable
from storage.store import Store
from storage.wakeups import Wakeups

AT_ONCE = 64
CAN_WAIT = 5.0  # a message due later than this goes only when there is room to spare


class Courier:
    """Due times are on the wall clock, as stored. Rests are on the loop's, which never jumps."""

    def __init__(self, store: Store, delivery: Delivery, rates: Rates, wall: Clock) -> None:
        self.queue = ChatQueue()
        self.backlog = 0  # messages owed at the last sweep
        self._store = store
        self._delivery = delivery
        self._rates = rates
        self._wall = wall
        self._now = asyncio.get_running_loop().time
        self._alarm = Alarm(self._now)
        self._tasks = BackgroundTasks(self._alarm.ring)
        self._backoffs: dict[int, Backoff] = {}
        self._sweep_at = -inf
        self._took_over_at = -inf
        self._began_at = self._now()
        self._failing_since = inf  # every attempt since then has failed

    def age(self) -> float:
        return self._now() - self._began_at

    def stuck_for(self) -> float:
        """For how long it has tried in vain. Waiting out a 429 is not trying."""
        trying_since = min(self.queue.being_served.values(), default=inf)
        return max(0.0, self._now() - min(trying_since, self._failing_since))

    def wake(self) -> None:
        """Look in the database for messages that another process has asked for."""
        self._sweep_at = -inf
        self._alarm.ring()

    async def run(self, sweep: float, grace: float, taking_over: bool) -> None:
        """`taking_over` from a courier whose last messages still count against the limits."""
        if taking_over:
            self._took_over_at = self._now()
        limit = OverallLimit(self._rates.overall, self._took_over_at + 1)
        await retry_storage(self._restore)
        self._store.listeners.append(self._schedule)
        try:
            while True:
                if self._now() >= self._sweep_at:
                    self._sweep_at = self._now() + sweep
                    await retry_storage(self._sweep)
                self._tasks.check()
                self._serve_whom_we_may(limit)
                self._alarm.ring_by(min(self._sweep_at, self.queue.next_rested_at()))
                await self._alarm.wait(sweep)
        finally:
            self._store.listeners.remove(self._schedule)
            await self._tasks.shut_down(grace)

    async def _restore(self) -> None:
        async with self._store.writing(durable=False) as tx:
            await tx.messages.mark_unknown()  # the last courier may have stopped in mid-request
            pauses = await tx.messages.pauses()
        for chat_id, until in pauses:
            self.queue.rest(chat_id, self._now() + until - self._wall())

    async def _sweep(self) -> None:
        async with self._store.reading() as tx:
            backlog = await tx.messages.backlog()
        self.backlog = sum(count for _, _, count in backlog)
        pending = {chat_id: due_at for chat_id, due_at, _ in backlog}
        self._backoffs = {chat: b for chat, b in self._backoffs.items() if chat in pending}
        if not self._backoffs:
            self._failing_since = inf
        self._schedule(Wakeups(chats=pending))

    def _schedule(self, wakeups: Wakeups) -> None:
        for chat_id, due_at in wakeups.chats.items():
            rested_at = self._took_over_at + self._rates.spacing(chat_id)
            if rested_at > self._now():
                self.queue.rest(chat_id, rested_at)
            self.queue.owe(chat_id, due_at)
            self._alarm.ring()

    def _serve_whom_we_may(self, limit: OverallLimit) -> None:
        now = self._now()
        while (first := self.queue.first(now)) and len(self.queue.being_served) < AT_ONCE:
            due_at, chat_id = first
            free_at = limit.free_at(urgent=due_at < self._wall() + CAN_WAIT)
            if free_at > now:
                self._alarm.ring_by(free_at)
                return
            self.queue.begin(chat_id, now)
            self._tasks.start(self._serve(chat_id, limit, limit.take()))

    async def _serve(self, chat_id: int, limit: OverallLimit, ticket: Ticket) -> None:
        def on_sending() -> None:
            limit.use(ticket, self._now())
            self._alarm.ring_by(ticket.free_at)

        try:
            outcome = await self._delivery.attempt(chat_id, chat_id in self._backoffs, on_sending)
        except StorageUnavailable:
            outcome = Outcome(self._wall(), wait=LONGEST_RETRY)
        answered_at = self._now() if outcome.answered_at is None else outcome.answered_at
        limit.give_back(ticket, answered_at, used=outcome.answered_at is not None)

        wait = outcome.wait
        if outcome.failed:
            wait = max(wait, self._backoffs.setdefault(chat_id, Backoff()).next())
            self._failing_since = min(self._failing_since, answered_at)
        else:
            self._backoffs.pop(chat_id, None)
            self._failing_since = inf
        if wait:
            self.queue.rest(chat_id, self._now() + wait)
        if outcome.answered_at is not None and (spacing := self._rates.spacing(chat_id)):
            self.queue.rest(chat_id, answered_at + spacing)
        self.queue.owe(chat_id, outcome.next_due_at)
        self.queue.end(chat_id)
        self._alarm.ring()
