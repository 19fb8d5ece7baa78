"""Moves, hints, taking a move back, and pausing. A `turn` is a `Turn.id`."""

import logging
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from dealer.dealer import Dealer
from dealer.thinking import Priority, Thinkers
from dealer.workers import WorkersFailed
from games.kit.advice import Advice, advise
from games.kit.game import Level
from storage.store import Transaction
from table import clock, costs, play
from table.model import PersonId, Table
from table.refusals import NotAgreed
from table.undo import take_back

log = logging.getLogger(__name__)


async def move(
    dealer: Dealer, tx: Transaction, table: Table, by: PersonId, turn: int, code: str, tip: str
) -> Table:
    """`tip` is the situation that this turn has explained, if any: a first game tells each once."""
    told = table
    if tip:
        seat = play.seat_to_move(table, by, turn)
        told = table.with_player(seat, explained=(*(table.players[seat].explained or ()), tip))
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


def needs_search(table: Table, person: PersonId, turn: int, agreed: bool) -> bool:
    """Refuses a hint that may not be given. False if this turn has its hint already."""
    if costs.of_a_hint(table, play.check_hint(table, person, turn)) and not agreed:
        raise NotAgreed
    return table.turn.hint is None


async def give_hint(
    dealer: Dealer, tx: Transaction, table: Table, person: PersonId, turn: int, advice: Advice[Any]
) -> Table:
    hinted = play.give_hint(table, play.check_hint(table, person, turn), advice)
    return await dealer.save(tx, table, hinted, person)


async def find_hint(thinkers: Thinkers, table: Table, rng: Random) -> Advice[Any]:
    """For the seat to move, outside any transaction. All who ask for it share one search."""
    asker = table.mover.holder if table.mover else None
    assert asker is not None
    search = partial(_search, thinkers, table, rng)
    return await thinkers.answer(asker, (table.id, table.turn.id), search)


async def _search(thinkers: Thinkers, table: Table, rng: Random) -> Advice[Any]:
    game, view = table.rules, table.rules.view(table.state, table.to_move, table.options)
    rng = Random(rng.getrandbits(64))  # the system's own cannot go to another process
    try:
        move = await thinkers.choose_as_hard(game, view, Priority.SOLO)
    except WorkersFailed:
        return Advice(game.choose(view, Level.NORMAL, rng), by_hard=False)
    try:
        return await thinkers.run(partial(advise, game, view, move, rng), Priority.SOLO)
    except Exception as error:  # the move is still Hard's
        log.warning("a hint goes without its comparison: %r", error.__cause__ or error)
        return Advice(move)
