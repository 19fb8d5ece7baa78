"""Time in which the bot could not hear Telegram never counts against a player."""

import asyncio

import pytest

from bot.framework.intake.webhook import Webhook
from playground.errors import ApiError
from playground.faults import Hang
from tests.igroteka.listening import ListeningEvening
from tests.support.evening import turn_message
from tests.support.scenes import Scene, a_move
from tests.support.simulation.ledger import answered_as_made

TURN = 60


async def a_turn_begins(evening):
    """Whose it is, and when it would run out."""
    _, people = await evening.game("pearls", 2)
    mover = evening.mover(people)
    return mover, turn_message(mover).sent_at + TURN


async def lost_at(evening):
    """When the turn under way is lost to the clock."""
    number = (await evening.table()).turn.number
    for _ in range(5 * TURN):
        if (await evening.table()).turn.number > number:
            return evening.now()
        await asyncio.sleep(1)
    raise AssertionError("the turn never ran out")


def hang_polls(evening, until):
    """From now on. Somebody's word ends the poll that is under way."""
    evening.telegram.faults.append(
        lambda call: Hang() if call.method == "getUpdates" and call.at < until else None
    )
    passer_by = evening.telegram.add_user("Jan")
    passer_by.say(passer_by.dm, "/start")


@pytest.mark.parametrize("hangs_for", [1, 100])
async def test_a_tap_stuck_behind_a_hung_poll_comes_before_the_timeout(database, hangs_for):
    async with Scene(database, turn_seconds=TURN, pace=0) as scene:
        mover, deadline = await a_turn_begins(scene)
        await scene.until(deadline - 10)
        hang_polls(scene, scene.now() + hangs_for)
        await scene.until(deadline - 2)
        tap = mover.tap(*a_move(mover))
        await scene.wait(hangs_for + 40)
        assert (await scene.player(mover)).own_moves == 1
        assert (await scene.player(mover)).misses == 0
        assert hangs_for > 1 or answered_as_made(tap)


async def test_all_the_time_of_hung_polls_is_given_back(database):
    async with Scene(database, turn_seconds=TURN, pace=0) as scene:
        _, deadline = await a_turn_begins(scene)
        await scene.until(deadline - 35)
        hang_polls(scene, deadline)
        assert deadline + 35 <= await lost_at(scene) < deadline + 35 + 20


async def test_it_is_given_back_though_the_bot_crashes_before_the_polls_work_again(database):
    async with Scene(database, turn_seconds=TURN, pace=0) as scene:
        _, deadline = await a_turn_begins(scene)
        await scene.until(deadline - 50)
        hang_polls(scene, deadline + 50)
        await scene.until(deadline + 50)
        await scene.restart()
        assert deadline + 100 <= await lost_at(scene) < deadline + 100 + 20


async def test_a_proxy_that_cuts_every_long_poll_does_not_stop_the_clocks(database):
    async def cut_polls():
        while True:
            await asyncio.sleep(20)
            scene.telegram.updates.end_poll(ApiError(502, "Bad Gateway"))

    async with Scene(database, turn_seconds=TURN, pace=0) as scene:
        _, deadline = await a_turn_begins(scene)
        cutting = asyncio.create_task(cut_polls())
        try:
            assert deadline <= await lost_at(scene) < deadline + 20
        finally:
            cutting.cancel()


@pytest.mark.parametrize("webhook", [False, True])
async def test_on_a_quiet_evening_a_turn_runs_out_on_time(database, webhook):
    async with ListeningEvening(
        database, webhook=webhook, validate=False, turn_seconds=TURN, pace=0
    ) as evening:
        _, deadline = await a_turn_begins(evening)
        assert deadline <= await lost_at(evening) < deadline + 2


async def test_a_tap_in_a_post_that_hangs_comes_before_the_timeout(database, monkeypatch):
    receive = Webhook.receive

    async def held_up(webhook, body):
        await asyncio.sleep(8)
        return await receive(webhook, body)

    async with ListeningEvening(
        database, webhook=True, validate=False, turn_seconds=TURN, pace=0
    ) as evening:
        mover, deadline = await a_turn_begins(evening)
        await asyncio.sleep(deadline - 2 - evening.now())
        monkeypatch.setattr(Webhook, "receive", held_up)
        tap = mover.tap(*a_move(mover))
        await evening.wait(20)
        assert answered_as_made(tap)
