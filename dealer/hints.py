"""Finds a hint. It takes a while, so it is done before the transaction that stores it."""

import logging
from functools import partial
from random import Random
from typing import Any

from dealer.thinking import Priority, Thinkers
from dealer.workers import WorkersFailed
from games.kit.advice import Advice, advise
from games.kit.game import AnyGame, Level

log = logging.getLogger(__name__)


async def find_hint(thinkers: Thinkers, game: AnyGame, view: Any, rng: Random) -> Advice[Any]:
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
