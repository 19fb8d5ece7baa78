"""Sitting down, coming back, and being removed."""

from dealer.dealer import Dealer
from storage.store import Transaction
from table import invitations, lobby, seats, several
from table.model import Kind, PersonId, Player, Table
from table.refusals import TableRefusal, Why


async def tables_beside(tx: Transaction, table: Table) -> list[Table]:
    """The other live tables of its group or topic."""
    if table.kind is not Kind.GROUP or table.tournament:
        return []
    here = await tx.tables.live_at(table.chat_id, table.thread_id)
    return [other for other in here if other.id != table.id]


async def join(
    dealer: Dealer, tx: Transaction, table: Table, player: Player, played_before: bool = False
) -> Table:
    if not played_before:
        invitations.check_needs_no_link(table, player)
    joined = lobby.join(table, player, dealer.now())
    several.check_one_seat(await tables_beside(tx, table), table, player.person, dealer.now())
    if table.kind is Kind.GROUP and player.person:
        await tx.latecomers.remove(table.chat_id, player.person)
    return await dealer.save(tx, table, joined, player.person)


async def reserve_seat(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId, name: str
) -> Table:
    several.check_one_seat(await tables_beside(tx, table), table, by, dealer.now())
    return await dealer.save(tx, table, lobby.reserve_seat(table, by, name), by)


async def come_back(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId, from_the_group: bool
) -> Table:
    back = seats.come_back(table, by, from_the_group, dealer.now())
    person = await tx.people.get(by)
    if not (person and person.reachable):
        raise TableRefusal(Why.UNREACHABLE)
    several.check_one_seat(await tables_beside(tx, table), table, by, dealer.now())
    return await dealer.save(tx, table, back, by)


async def kick(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None, admin: bool, whom: PersonId
) -> Table:
    without = seats.kick(table, by, admin, whom, dealer.now())
    return await dealer.save(tx, table, invitations.renewed(without, dealer.rng), by)
