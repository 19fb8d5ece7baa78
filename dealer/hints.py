"""Finds a hint. It takes a while, so it is done before the transaction that stores it."""

import logging
from functools import partial
from random import Random
from typing import Any

from dealer.dealer import Dealer
from dealer.thinking import Priority, Thinkers
from dealer.workers import WorkersFailed
from games.kit.advice import Advice, advise
from games.kit.game import Level
from storage.store import Transaction
from table import costs, play
from table.model import PersonId, Table
from table.refusals import NotAgreed

log = logging.getLogger(__name__)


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
