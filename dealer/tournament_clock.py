"""Wakes each tournament when one of its tables has ended, or its break has."""

from dealer import tournaments
from dealer.dealer import Dealer
from dealer.waiting import RETRY_AFTER_A_FAULT, Alarm, if_it_fails, retry_storage
from storage.store import Store, Transaction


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

        async def put_off(tx: Transaction) -> None:
            await tx.tournaments.set_due_at(tournament_id, self._dealer.now() + RETRY_AFTER_A_FAULT)

        async with (
            if_it_fails(self._store, f"tournament={tournament_id}: its deadline", put_off),
            self._store.writing() as tx,
        ):
            await tournaments.wake(self._dealer, tx, tournament_id)
        return True
