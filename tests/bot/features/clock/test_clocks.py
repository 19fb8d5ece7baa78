"""The turn clock, and all that must not count against a player."""

import asyncio
import re

import pytest

from playground.faults import Fail
from table.model import Ending, Phase, Presence
from tests.support.evening import table_message, turn_message
from tests.support.scenes import DAY, HOUR, MINUTE, RARE_TIMERS, Scene, a_move, failing, hand, said


@pytest.mark.parametrize(
    ("seconds", "warning"), [(5 * MINUTE, MINUTE), (MINUTE, 20), (DAY, 3 * HOUR)]
)
async def test_one_reminder_rings_and_then_a_stand_in_makes_that_move(database, seconds, warning):
    async with Scene(database, environment=RARE_TIMERS) as scene:
        group, people = await scene.lobby("pearls", 2)
        await scene.tap(people[0], table_message(group), f"option:1:clock:{seconds}")
        await scene.press(people[0], group, "button-begin")
        late = scene.mover(people)
        called, turn, since = turn_message(late), await scene.turn(), len(scene.calls)

        if seconds == DAY:
            await scene.wait_long(20 * HOUR)
        await scene.until(called.sent_at + seconds - warning - 1)
        assert not scene.calls[since:]
        await scene.until(called.sent_at + seconds - 1)
        [ring] = scene.sent_to(late.dm, since)
        reminder = turn_message(late)
        assert ring.method == "sendPhoto"
        assert called.deleted
        assert not reminder.silent
        assert reminder.text.startswith(scene.en("reminder", when="").removesuffix("."))
        [ends_at] = re.findall(r'<tg-time unix="(\d+)"', ring.params["caption"])
        assert int(ends_at) == pytest.approx(called.sent_at + seconds, abs=1)
        assert await scene.turn() == turn

        await scene.wait(3)
        assert await scene.turn() == turn + 1
        assert scene.en("hand-missed") in hand(late).text
        assert scene.mover(people) not in (None, late)
        player = await scene.player(late)
        assert (player.stand_in_moves, player.presence) == (1, Presence.HERE)


async def test_with_no_clock_nobody_is_hurried_and_a_week_closes_the_table(database):
    async with Scene(database, environment=RARE_TIMERS, turn_seconds=0) as scene:
        group, people = await scene.pearls()
        await scene.say(people[0], group, "/pause")
        assert group.last.text == scene.en("refused-no-clock")
        await scene.wait(HOUR)
        await scene.move(people)
        since = len(scene.calls)

        await scene.wait_long(6 * DAY - MINUTE)
        assert not scene.calls[since:]
        await scene.wait_long(DAY)
        assert (await scene.table()).phase is Phase.PLAYING
        assert said(scene.mover(people).dm, scene.en("expiry-warning"))
        await scene.wait(2 * MINUTE)
        table = await scene.table()
        assert (table.phase, table.stop.ending) == (Phase.ABANDONED, Ending.IDLE)
        for chat in (group, *(person.dm for person in people)):
            assert scene.en("stopped-idle") in chat.last.text


async def test_after_two_misses_in_a_row_the_stand_in_stays_until_its_owner_is_back(database):
    async with Scene(database, turn_seconds=60) as scene:
        group, (late, other) = await scene.pearls()
        for moves_in_time in (False, True, False):
            await (scene.move([late]) if moves_in_time else scene.wait(MINUTE))
            await scene.move([other])
        assert (await scene.player(late)).presence is Presence.HERE

        await scene.wait(MINUTE)
        assert scene.en("hand-away") in hand(late).text
        assert f"{late.name} 💤" in table_message(group).text
        since = len(scene.calls)
        await scene.move([other], times=2)
        assert (await scene.player(late)).stand_in_moves == 5
        assert "sendPhoto" not in [call.method for call in scene.sent_to(late.dm, since)]

        tap = await scene.press(late, late.dm, "button-back")
        assert tap.text == scene.en("welcome-back")
        await scene.move([other])
        assert turn_message(late)


async def test_the_game_rests_while_everyone_is_away(database):
    async with Scene(database, environment=RARE_TIMERS, turn_seconds=60) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(anna, group, "/addbot easy")
        await scene.say(anna, group, "/begin")
        await scene.wait(5 * MINUTE)
        for message in (table_message(group), hand(anna), hand(boris)):
            assert scene.en("status-resting") in message.text
            assert scene.en("button-pause") not in [button.text for button in message.buttons]
        turn, since = await scene.turn(), len(scene.calls)
        await scene.wait(HOUR)
        assert (await scene.turn(), scene.calls[since:]) == (turn, [])

        await scene.press(boris, group, "button-back")
        assert turn_message(boris)
        assert scene.en("status-resting") not in table_message(group).text


async def test_a_pause_outlasts_another_players_move_and_ends_with_ones_own(database):
    async with Scene(database, environment=RARE_TIMERS) as scene:
        group, (first, second) = await scene.pearls()
        turn = await scene.turn()
        await scene.wait(3 * MINUTE)
        await scene.press(second, second.dm, "button-pause")
        await scene.wait_long(2 * HOUR)
        assert await scene.turn() == turn
        for message in (table_message(group), hand(first), hand(second)):
            assert f"Paused by {second.name}," in message.text
        assert not said(first.dm, "⏰")

        await scene.move([first])
        await scene.wait_long(HOUR)
        assert f"Paused by {second.name}," in table_message(group).text
        assert (await scene.player(second)).misses == 0

        await scene.move([second])
        assert "Paused" not in table_message(group).text
        assert not turn_message(first).silent
        await scene.wait(5 * MINUTE)
        assert (await scene.player(first)).misses == 1


async def test_resuming_gives_back_the_time_that_was_left(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        ends_at = turn_message(first).sent_at + 5 * MINUTE
        for _ in range(2):
            await scene.wait(100)
            await scene.press(first, first.dm, "button-more")
            paused = await scene.press(first, first.dm, "button-pause")
            await scene.wait(4 * MINUTE)
            resumed = await scene.press(first, first.dm, "button-resume")
            ends_at += resumed.made_at - paused.made_at
        await scene.until(ends_at - 1)
        assert (await scene.player(first)).misses == 0
        await scene.wait(2)
        assert (await scene.player(first)).misses == 1


async def test_an_hour_of_downtime_costs_nobody_a_turn(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        await scene.wait(2 * MINUTE)
        await scene.restart(after=HOUR)
        await scene.wait(MINUTE)
        assert not said(first.dm, "⏰")
        await scene.wait(2.5 * MINUTE)
        assert (await scene.player(first)).misses == 1


async def test_downtime_does_not_age_a_lobby_or_a_game(database):
    async with Scene(database, turn_seconds=0) as scene:
        playing, _ = await scene.game("pearls", 2)
        gathering, _ = await scene.lobby("pearls", 1)
        await scene.restart(after=8 * DAY)
        assert (await scene.table_in(playing)).live
        assert (await scene.table_in(gathering)).live


async def test_time_in_which_taps_cannot_reach_the_bot_does_not_count(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        scene.telegram.faults.append(failing(Fail(502), lambda call: call.method == "getUpdates"))
        await scene.wait(20 * MINUTE)
        scene.telegram.faults.clear()
        await scene.wait(MINUTE)
        assert not said(first.dm, "⏰")
        assert (await scene.player(first)).misses == 0


async def test_a_tap_made_during_a_restart_comes_before_the_timeout(database):
    async with Scene(database, turn_seconds=60) as scene:
        _, (first, _) = await scene.pearls()
        await scene.until(turn_message(first).sent_at + 59)
        await scene.crash()
        first.tap(*a_move(first))
        await scene.restart(after=MINUTE)
        player = await scene.player(first)
        assert (player.own_moves, player.stand_in_moves) == (1, 0)


async def test_a_turn_begins_when_its_buttons_arrive(database):
    async with Scene(database, turn_seconds=60) as scene:
        _, (first, second) = await scene.pearls()
        scene.telegram.faults.append(failing(Fail(500), lambda call: call.chat_id == second.id))
        first.tap(*a_move(first))
        await asyncio.sleep(10 * MINUTE)
        scene.telegram.faults.clear()
        await scene.wait(30)

        await scene.until(turn_message(second).sent_at + 59)
        assert (await scene.player(second)).misses == 0
        await scene.wait(2)
        assert (await scene.player(second)).misses == 1


async def test_the_others_wait_an_hour_at_most_for_buttons_that_never_arrive(database):
    async with Scene(database, environment=RARE_TIMERS) as scene:
        _, (first, second) = await scene.pearls()
        ban = Fail(429, retry_after=DAY)
        scene.telegram.faults.append(failing(ban, lambda call: call.chat_id == second.id))
        await scene.move([first])
        await scene.wait(HOUR)
        assert not turn_message(first)
        await scene.wait(5 * MINUTE)
        assert turn_message(first)
