import asyncio
import sqlite3
from contextlib import closing

import pytest

from playground.faults import BadGateway, Delay, Fail, once
from tests.support.evening import Evening, move_buttons, turn_message
from tests.support.paced_play import Players, lags_of


def tap_a_move(person):
    message = turn_message(person)
    person.tap(message, move_buttons(message)[0])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_429_for_a_deletion_pauses_its_chat(database, restart):
    async with Evening(database) as evening:
        _, people = await evening.game("pearls", 2)
        (waiting,) = (person for person in people if person is not evening.mover(people))
        old_hand = waiting.dm.last
        evening.telegram.faults.append(once(Fail(retry_after=40), "deleteMessage", waiting.id))
        await evening.move(people)
        if restart:
            await evening.restart()
        since = len(evening.calls)
        tap_a_move(waiting)
        await evening.wait(5)
        assert not [call for call in evening.calls[since:] if call.chat_id == waiting.id]
        await evening.wait(40)
        assert old_hand.deleted
        assert evening.sent_to(waiting.dm, since)


async def test_the_limits_hold_across_a_restart_after_a_long_deafness(database):
    async with Evening(database) as evening:
        anna = evening.telegram.add_user("Anna")
        evening.telegram.flood.ban(anna.id, 200)
        anna.say(anna.dm, "/start")
        anna.say(anna.dm, "/rules")
        await evening.settle()
        evening.calls.clear()
        evening.telegram.faults.append(lambda c: BadGateway() if c.method == "getUpdates" else None)
        while not evening.sent_to(anna.dm):
            await asyncio.sleep(0.2)
        await evening.restart()
        first, second = evening.sent_to(anna.dm)
        assert second.at - first.at >= 1


@pytest.mark.sqlite_only
async def test_a_database_that_is_locked_at_the_start_is_waited_for(database):
    evening = Evening(database)
    with closing(sqlite3.connect(database.path)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        async with evening:
            await evening.wait(10)
            rival.rollback()
            group, _ = await evening.family(1)
            assert group.last.from_bot


async def test_past_the_quota_every_table_slows_and_turns_still_come_first(database):
    async with Evening(database, validate=False, rate_overall=3) as evening:
        evening.telegram.faults.append(lambda call: Delay(0.01))
        players = Players(evening.telegram)
        players.gather(6, ["pearls"], people=4, pictures=False)
        while len(players.begun) < 6:
            await evening.settle()
        players.play(gap=3)  # twice the quota
        await asyncio.sleep(50)
        players.stop()
        await evening.settle()
        lags = lags_of(players.ledger.taps, players)
        assert sum(lags.buttons) < 0.8 * min(sum(lags.mover), sum(lags.group))
        assert max(lags.buttons) < 4
        assert max(lags.mover + lags.group) < 15
