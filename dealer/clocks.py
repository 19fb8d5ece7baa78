"""Keeps the heartbeat, and wakes the tables and the tournaments whose deadlines have come."""

import asyncio
from functools import partial

from dealer import tournaments
from dealer.dealer import Dealer
from dealer.intake_status import IntakeStatus
from dealer.waiting import LONGEST_RETRY, RETRY_AFTER_A_FAULT, Alarm, if_it_fails, retry_storage
from storage.database import StorageUnavailable
from storage.store import Store, Transaction
from table import clock

AT_ONCE = 50
EXPIRY_WARNING = "expiry-warning"  # the kind of message
LOOK_AGAIN = 0.25
LOOK_AGAIN_AT_A_HAND = 5.0


class Clocks:
    def __init__(self, store: Store, dealer: Dealer, intake: IntakeStatus) -> None:
        self.alarm = Alarm(dealer.now)
        self._store = store
        self._dealer = dealer
        self._intake = intake
        store.listeners.append(lambda wakeups: self.alarm.ring_by(wakeups.due_at))

    async def run(self) -> None:
        uptime = self._dealer.uptime
        after_a_break = True
        while True:
            if not self._intake.receiving:
                if self._intake.missed_since is not None:  # a crash in the outage would forget it
                    await retry_storage(partial(self._beat, after_a_break))
                after_a_break = True
                await self.alarm.wait(min(1.0, uptime.beat_seconds))
                continue
            try:
                await self._round(after_a_break)
            except StorageUnavailable:
                after_a_break = True
                await retry_storage(partial(uptime.beat, after_a_break))
                await asyncio.sleep(LONGEST_RETRY)  # taps that were held up too get in first
                continue
            after_a_break = False
            await self.alarm.wait(uptime.beat_seconds)

    async def _beat(self, after_a_break: bool) -> None:
        missed_since = self._intake.missed_since
        await self._dealer.uptime.beat(after_a_break, self._intake.seconds_missed())
        if missed_since is not None:
            self._intake.given_back()

    async def _round(self, after_a_break: bool) -> None:
        await self._beat(after_a_break)
        intake, now = self._intake, self._dealer.now()
        sure_until = now - intake.seconds_since_caught_up()
        async with self._store.reading() as tx:
            coming = await tx.tables.next_due(AT_ONCE)
            waiting_since = await tx.inbox.waiting_since()
        # A tap that came before a deadline is dealt with before it.
        handled_until = now - (0 if waiting_since is None else self._dealer.wall() - waiting_since)
        for table_id, due_at in coming:
            if due_at > handled_until:
                self.alarm.ring_by(due_at if due_at > now else now + LOOK_AGAIN)
                return
            if due_at > sure_until:  # a tap may be stuck on its way
                await intake.check()
                self.alarm.ring()
                return
            async with if_it_fails(
                self._store, f"table={table_id}: its deadline", partial(self._put_off, table_id)
            ):
                await self._wake(table_id)
        if coming:
            self.alarm.ring_by(now + LOOK_AGAIN)

    async def _put_off(self, table_id: int, tx: Transaction) -> None:
        await tx.tables.set_due_at(table_id, self._dealer.now() + RETRY_AFTER_A_FAULT)

    async def _wake(self, table_id: int) -> None:
        async with self._store.writing() as tx:
            table = await tx.tables.lock(table_id)
            if table is None:
                return
            now, woken, delivered_at, warned = self._dealer.now(), table, None, False
            if table.mover and (person := table.mover.holder):
                turn = table.turn
                delivered_at = await tx.deliveries.delivered_at(table.id, person, turn.number)
                if delivered_at is not None and clock.ticking(table):
                    # Time spent waiting for us does not count against a player.
                    patient = now < delivered_at + table.turn_seconds + clock.DELIVERY_WAIT
                    wall = self._dealer.wall()
                    if patient and await tx.deliveries.keeps_waiting(table.id, person, wall):
                        await tx.tables.set_due_at(table_id, now + LOOK_AGAIN_AT_A_HAND)
                        return
                    waited = await tx.deliveries.take_waited(table.id, person, turn.number)
                    if patient and waited:
                        started = max(turn.clock_from, delivered_at)
                        woken = table.with_turn(clock_from=min(now, started + waited))
                if table.warned and not table.mover.guest:
                    warned = await tx.deliveries.is_shown(table.id, person, EXPIRY_WARNING)
            woken = clock.wake(woken, now, delivered_at, warned)
            if woken is table:  # the stored deadline was wrong, and would stay first in the queue
                await tx.tables.set_due_at(table_id, clock.due_at(table))
            await self._dealer.save(tx, table, woken)


class TournamentClock:
    """Wakes each tournament when one of its tables has ended, or its break has."""

    def __init__(self, store: Store, dealer: Dealer) -> None:
        self.alarm = Alarm(dealer.now)
        self._store = store
        self._dealer = dealer
        store.listeners.append(lambda wakeups: self.alarm.ring_by(wakeups.tournament_at))

    async def run(self, sweep: float) -> None:
        while True:
            if not await retry_storage(self._wake_the_next):
                await self.alarm.wait(sweep)

    async def _wake_the_next(self) -> bool:
        async with self._store.reading() as tx:
            coming = await tx.tournaments.next_due()
        if coming is None:
            return False
        tournament_id, due_at = coming
        if due_at > self._dealer.now():
            self.alarm.ring_by(due_at)
            return False

        async def put_off(tx: Transaction) -> None:
            await tx.tournaments.set_due_at(tournament_id, self._dealer.now() + RETRY_AFTER_A_FAULT)

        async with (
            if_it_fails(self._store, f"tournament={tournament_id}: its deadline", put_off),
            self._store.writing() as tx,
        ):
            await tournaments.wake(self._dealer, tx, tournament_id)
        return True
