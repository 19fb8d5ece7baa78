import asyncio

import pytest

from storage.database import StorageUnavailable
from tests.support.evening import Evening, move_buttons, turn_message
from tests.support.simulation.ledger import answered_as_made


@pytest.mark.parametrize("away_for", [5, 6])
async def test_a_tap_held_up_by_the_database_comes_before_the_timeout(database, away_for):
    """The outage is too short to show in the heartbeat, and the deadline falls within it."""

    def away():
        raise StorageUnavailable("the database is locked")

    async with Evening(database, validate=False, turn_seconds=60, pace=0) as evening:
        _, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        await asyncio.sleep(turn_message(mover).sent_at + 59 - evening.now())
        evening.database.fault = away
        message = turn_message(mover)
        tap = mover.tap(message, move_buttons(message)[0])
        await asyncio.sleep(away_for)
        evening.database.fault = lambda: None
        await evening.settle()
        assert answered_as_made(tap)
