"""Decides when each chat gets its next message.

It replaces the library's rate limiter, which stops every chat when one chat gets a 429.
"""

import asyncio
from dataclasses import replace
from functools import partial
from math import inf

from bot.framework.courier.delivery import Delivery, Outcome
from bot.framework.courier.fallbacks import FallbackTimer
from bot.framework.courier.group_minutes import MINUTE, GroupMinutes
from bot.framework.courier.limits import SLOW, VERY_SLOW, ChatPaces, Exchange, Latency, Rates
from bot.framework.courier.pace import OverallPace
from bot.framework.courier.queue import ChatQueue
from bot.framework.courier.shares import Shares, hurry
from bot.framework.courier.slot import Slot
from bot.framework.errors import Backoff
from bot.framework.message_kinds import Urgency
from bot.framework.tasks import BackgroundTasks
from dealer.waiting import LONGEST_RETRY, Alarm, Clock, retry_storage
from storage.database import StorageUnavailable
from storage.messages import MessageClass
from storage.store import Store
from storage.wakeups import Wakeups

AT_ONCE = 128


class Courier:
    """Due times are on the wall clock. A chat's pauses are on the loop's, which never jumps."""

    def __init__(self, store: Store, delivery: Delivery, rates: Rates, wall: Clock) -> None:
        self.queue = ChatQueue()
        self.backlog = 0  # pending messages at the last sweep
        self.pace = OverallPace(rates.overall)
        self._chat_paces = ChatPaces(rates)
        self._minutes = GroupMinutes(rates.group)
        self._latency = Latency()
        self._fallbacks = FallbackTimer(store, wall)
        self._shares = Shares()
        self._preparing: set[Slot] = set()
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
        """For how many seconds sending has failed or hung. Waiting out a 429 does not count."""
        trying_since = min(self.queue.being_served.values(), default=inf)
        return max(0.0, self._now() - min(trying_since, self._failing_since))

    def wake(self) -> None:
        """Look in the database for messages that another process has asked for."""
        self._sweep_at = -inf
        self._alarm.ring()
        self._fallbacks.wake()

    async def run(self, sweep: float, grace: float, taking_over: bool) -> None:
        """`taking_over` means that an earlier courier's messages may still count against limits."""
        async with asyncio.TaskGroup() as parts:
            parts.create_task(self._fallbacks.run(sweep))
            await self._deliver(sweep, grace, taking_over)

    async def _deliver(self, sweep: float, grace: float, taking_over: bool) -> None:
        if taking_over:
            self._took_over_at = self._now()
            self.pace.hold_until(self._took_over_at + 1)
        await retry_storage(self._restore)
        self._store.listeners.append(self._schedule)
        try:
            while True:
                if self._now() >= self._sweep_at:
                    self._sweep_at = self._now() + sweep
                    await retry_storage(self._sweep)
                self._tasks.check()
                self._serve_whom_we_may()
                self._alarm.ring_by(min(self._sweep_at, self.queue.next_rested_at()))
                await self._alarm.wait(sweep)
        finally:
            self._store.listeners.remove(self._schedule)
            await self._tasks.shut_down(grace)

    async def _restore(self) -> None:
        async with self._store.writing(durable=False) as tx:
            await tx.deliveries.mark_unknown()  # the last courier may have stopped in mid-request
            await tx.messages.redraw_untracked(self._wall() + Urgency.WAITING)
            pauses = await tx.deliveries.pauses()
            minutes = await tx.deliveries.group_minutes(since=self._wall() - MINUTE)
        ahead = self._wall() - self._now()
        known = [(chat_id, [at - ahead for at in times]) for chat_id, times in minutes]
        self._minutes.take_over(self._took_over_at, known)
        for chat_id, _ in known:
            self.queue.rest(chat_id, self._minutes.room_at(chat_id))
        for chat_id, until in pauses:
            if (left := until - self._wall()) > 0:
                self.queue.rest(chat_id, self._now() + left)
                self._chat_paces.ease(chat_id, left, self._now())

    async def _sweep(self) -> None:
        async with self._store.reading() as tx:
            backlog = await tx.deliveries.backlog()
        self.backlog = sum(count for *_, count in backlog)
        for chat_id, message_class, due_at, _ in backlog:
            self._enqueue(chat_id, message_class, due_at)
        pending = {chat_id for chat_id, *_ in backlog}
        self._backoffs = {chat: b for chat, b in self._backoffs.items() if chat in pending}
        if not self._backoffs:
            self._failing_since = inf
        self._chat_paces.prune(self._now())
        self._minutes.prune(self._now())

    def _schedule(self, wakeups: Wakeups) -> None:
        for (chat_id, message_class), due_at in wakeups.chats.items():
            self._enqueue(chat_id, MessageClass(message_class), due_at)
            self._alarm.ring()

    def _enqueue(self, chat_id: int, message_class: MessageClass, due_at: float) -> None:
        rested_at = self._took_over_at + self._rates.spacing(chat_id)
        if rested_at > self._now():
            self.queue.rest(chat_id, rested_at)
        self.queue.add(chat_id, message_class, due_at)

    def _serve_whom_we_may(self) -> None:
        now, wall = self._now(), self._wall()
        while (firsts := self.queue.firsts(now)) and len(self.queue.being_served) < AT_ONCE:
            due_in = {each: due_at - wall for each, (due_at, _) in firsts.items()}
            self.pace.hurry = hurry(due_in)
            if (prepare_at := self.pace.prepare_at(len(self._preparing), now)) > now:
                self._alarm.ring_by(prepare_at)
                return
            message_class = self._shares.next_class(due_in)
            due_at, chat_id = firsts[message_class]
            self.queue.begin(chat_id, now)
            self._preparing.add(slot := Slot(self.pace, self._latency, self._release))
            self._tasks.start(self._serve(chat_id, slot, Outcome([(message_class, due_at)])))

    def _release(self, slot: Slot) -> None:
        self._preparing.discard(slot)
        if self._rates.overall:
            self._alarm.ring()

    async def _serve(self, chat_id: int, slot: Slot, unchanged: Outcome) -> None:
        try:
            outcome = await self._delivery.attempt(chat_id, chat_id in self._backoffs, slot)
        except StorageUnavailable:
            outcome = replace(unchanged, wait=LONGEST_RETRY)
        slot.release()

        wait = outcome.wait
        if outcome.failed:
            wait = max(wait, self._backoffs.setdefault(chat_id, Backoff()).next())
            self._failing_since = min(self._failing_since, self._now())
        else:
            self._backoffs.pop(chat_id, None)
            self._failing_since = inf
        if wait:
            self.queue.rest(chat_id, self._now() + wait)
        if slot.exchange:
            self._learn(chat_id, slot.exchange)
            if arrivals := self._minutes.uneven(chat_id, self._now()):
                await retry_storage(partial(self._save_minute, chat_id, arrivals))
        for message_class, due_at in outcome.still_pending:
            self.queue.add(chat_id, message_class, due_at)
        self.queue.end(chat_id)
        self._alarm.ring()

    def _learn(self, chat_id: int, exchange: Exchange) -> None:
        """Sets when the chat may get its next message, and slows down if Telegram delayed this."""
        if exchange.answered:
            flood_wait, delay = exchange.flood_wait, exchange.delay
            self.pace.learn(chat_id, in_trouble=bool(flood_wait) or delay > SLOW)
            if flood_wait or delay > VERY_SLOW:
                self._chat_paces.ease(chat_id, flood_wait or delay, self._now())
        rested_at = self._chat_paces.rested_at(chat_id, exchange, even=False)
        if chat_id < 0:
            self._minutes.note(chat_id, exchange.sent_at + exchange.took, exchange.turn)
            rested_at = max(rested_at, self._minutes.room_at(chat_id))
            others_at = self._minutes.room_for_others_at(chat_id, self._now())
            if not exchange.turn:
                others_at = max(others_at, self._chat_paces.rested_at(chat_id, exchange))
            if others_at > self._now():
                self.queue.rest(chat_id, others_at, turns_too=False)
        if rested_at > self._now():
            self.queue.rest(chat_id, rested_at)

    async def _save_minute(self, chat_id: int, arrivals: list[float]) -> None:
        """Stores a group's latest arrivals, or the next courier would assume an even spread."""
        ahead = self._wall() - self._now()
        async with self._store.writing(durable=False) as tx:
            await tx.deliveries.save_group_minute(chat_id, [at + ahead for at in arrivals])
