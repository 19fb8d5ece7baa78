"""Removes a person's name and id from everything stored."""

from dealer.chat_events import person_unreachable
from dealer.dealer import Dealer
from storage.store import Transaction
from table.forgetting import without_person
from table.model import PersonId


async def forget(dealer: Dealer, tx: Transaction, person: PersonId) -> None:
    await person_unreachable(dealer, tx, person)
    for table_id in await tx.erasure.tables_naming(person):
        table = await tx.tables.lock_of_any_game(table_id)
        if table and table.live:
            await dealer.save(tx, table, without_person(table, person))
        elif table:  # its messages are final: there is nothing to announce
            await tx.tables.save(table, without_person(table, person), dealer.wall())
    await tx.erasure.erase(person)
