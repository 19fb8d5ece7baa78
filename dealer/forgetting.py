"""Removes a person's name and id from everything stored.

Their live tables and latest games go at once. `dealer/eraser.py` works through the rest.
"""

from dealer import tournaments
from dealer.chat_events import person_unreachable
from dealer.dealer import Dealer
from storage.erasure import PendingErasure
from storage.forgotten import Stage
from storage.store import Store, Transaction
from table.daily import DAY
from table.forgetting import without_person
from table.model import PersonId
from table.tournaments import entering

GAMES_AT_ONCE = 10  # few, since other transactions wait meanwhile
DAYS_BETWEEN_ZONES = 2  # a change of time zone can bring back a day this far behind


async def forget(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    now, marks = dealer.wall(), dealer.marks
    deals = await tx.daily.taken_since(person, dealer.today() - DAYS_BETWEEN_ZONES)
    await tx.forgotten.add(marks.of(person), now, now + marks.days_kept * DAY, deals)
    await _erase(dealer, tx, person)


async def forget_again(store: Store, dealer: Dealer) -> None:
    """Erases again the forgotten people whom a restored backup has brought back."""
    async with store.reading() as tx:
        if Stage.CARRIED_OVER not in await tx.forgotten.stages():
            return
    async with store.writing() as tx:
        marks = await tx.forgotten.advance(Stage.CARRIED_OVER, to=Stage.ERASED)
        for person in sorted(await tx.erasure.everyone()):
            if dealer.marks.of(person) in marks:
                await _erase(dealer, tx, person)


async def erase_some_games(dealer: Dealer, tx: Transaction, erasure: PendingErasure) -> bool:
    """False once none is left."""
    table_ids = await tx.erasure.games_left(erasure, GAMES_AT_ONCE)
    for table_id in table_ids:
        await _erase_from_table(dealer, tx, table_id, erasure.person)
    return len(table_ids) == GAMES_AT_ONCE


async def _erase(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    await tx.watchers.forget(dealer.marks.of_watcher(person))
    live = await tx.tables.live_of(person)
    await person_unreachable(dealer, tx, person)
    for table in live:
        await _erase_from_table(dealer, tx, table.id, person)
    await tournaments.change_even_past_ones_of(
        dealer, tx, person, lambda each: entering.without_person(each, person)
    )
    await erase_some_games(dealer, tx, await tx.erasure.begin(person))


async def _erase_from_table(
    dealer: Dealer, tx: Transaction, table_id: int, person: PersonId
) -> None:
    if await tx.erasure.delete_if_private(table_id, person):
        return
    table = await tx.tables.lock_of_any_game(table_id)
    if table and table.live:
        await dealer.save(tx, table, without_person(table, person))
    elif table:  # its messages are final: there is nothing to announce
        await tx.tables.save(table, without_person(table, person), dealer.wall())
    await tx.erasure.erase_from_game(table_id, person)
