"""Moves, taking one back, and pausing. A `turn` is a `Turn.id`."""

from dataclasses import replace

from dealer.dealer import Dealer
from storage.store import Transaction
from table import clock, costs, play
from table.model import PersonId, Table
from table.refusals import NotAgreed
from table.undo import take_back


async def move(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId, turn: int, code: str, tip: str
) -> Table:
    """`tip` is the situation that this turn has explained, if any."""
    told = play.note_explained(table, play.seat_to_move(table, by, turn), tip) if tip else table
    return await dealer.save(tx, table, play.make_move(told, by, turn, code, dealer.moment()), by)


async def undo(
    dealer: Dealer, tx: Transaction, table: Table, person: PersonId, acts: int | None, agreed: bool
) -> Table:
    """With `acts`, from `undo.acts_so_far`, a request that comes twice is carried out once."""
    seat = play.seat_kept(table, person)
    undone = take_back(table, await tx.tables.record(table), person, acts, dealer.now())
    if costs.of_undoing(table, seat) and not agreed:
        raise NotAgreed
    # The buttons of release 1.0 name a turn by its number, which is about to come again.
    stamped = replace(undone, stamp=table.stamp or dealer.new_stamp())
    return await dealer.save(tx, table, stamped, person)


async def set_paused(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId | None, paused: bool
) -> Table:
    mover = table.mover.person if table.mover else None
    delivered_at = mover and await tx.deliveries.delivered_at(table.id, mover, table.turn.number)
    changed = clock.set_paused(table, by, paused, dealer.now(), delivered_at)
    return await dealer.save(tx, table, changed, by)


async def cover_every_phone(dealer: Dealer, tx: Transaction) -> None:
    """After a restore, since a shared phone may have been passed on since the backup."""
    for table in await tx.tables.lock_all_live():
        if table.turn.uncovered:
            await dealer.save(tx, table, table.with_turn(uncovered=False))
