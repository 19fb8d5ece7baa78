"""Wakes each tournament when one of its tables has ended, or its break has."""

import logging

from dealer import tournaments
from dealer.dealer import Dealer
from dealer.waiting import RETRY_AFTER_A_FAULT, Alarm, retry_storage
from storage.database import StorageUnavailable
from storage.store import Store

log = logging.getLogger(__name__)


class TournamentClock:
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
        try:
            async with self._store.writing() as tx:
                await tournaments.wake(self._dealer, tx, tournament_id)
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("tournament=%d: its deadline failed", tournament_id)
            async with self._store.writing() as tx:
                later = self._dealer.now() + RETRY_AFTER_A_FAULT
                await tx.tournaments.set_due_at(tournament_id, later)
        return True
