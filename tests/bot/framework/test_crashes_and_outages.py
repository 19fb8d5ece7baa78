"""Machines: crashes, outages, a failing database, a failing handler."""

import asyncio
import sqlite3
from dataclasses import replace

import pytest

from bot.framework.errors import FatalError
from games.kit.record import positions
from playground.faults import Fail, Hang, once
from storage.database import StorageUnavailable
from table import play
from tests.support.evening import table_message, turn_message, with_button
from tests.support.scenes import HOUR, MINUTE, Scene, a_move, hand, shows_turn_of


async def assert_moved_once(scene, group, mover, follower):
    """The first move of the game is stored once, and every chat shows it."""
    [(table, record)] = await scene.games()
    assert [player.own_moves + player.stand_in_moves for player in table.players].count(1) == 1
    assert (await scene.player(mover)).own_moves == 1
    assert list(positions(record))[-1][0] == table.state
    assert turn_message(follower)
    assert shows_turn_of(hand(mover), follower)
    assert shows_turn_of(table_message(group), follower)
    assert await scene.pending() == []


class PowerCut:
    """A database fault that stops the bot at the start or the end of its nth transaction."""

    def __init__(self, scene, after):
        self.scene, self.left = scene, after

    def __call__(self):
        self.left -= 1
        if self.left == 0:
            self.scene.bot.cancel()
        if self.left <= 0:
            raise StorageUnavailable("no power")


async def test_a_crash_at_any_step_of_a_move_loses_nothing_and_doubles_nothing(database):
    async with Scene(database, turn_seconds=0) as scene:
        group, people = await scene.pearls()
        for step in range(1, 13):
            mover = scene.mover(people)
            [follower] = (person for person in people if person is not mover)
            turn = await scene.turn()
            scene.database.fault = PowerCut(scene, step)
            tap = mover.tap(*a_move(mover))
            await asyncio.sleep(2)
            await scene.crash()
            answered = tap.answered
            await scene.start()
            assert not answered or await scene.turn() == turn + 1
            await scene.wait(4)

            assert await scene.turn() == turn + 1, step
            assert turn_message(follower) is follower.dm.last
            assert shows_turn_of(hand(mover), follower)
            assert shows_turn_of(table_message(group), follower)
            # A message that was sent just before the crash may have been sent twice.
            for stray in with_button(follower.dm, "more:")[:-1]:
                follower.delete(stray)
        [(table, record)] = await scene.games()
        assert list(positions(record))[-1][0] == table.state


@pytest.mark.parametrize("after", [False, True], ids=["not carried out", "carried out"])
async def test_screens_catch_up_unasked_after_a_crash_in_mid_request(database, after):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        scene.telegram.faults += [once(Hang(after), chat_id=c.id) for c in (group, first, second)]
        first.tap(*a_move(first))
        await asyncio.sleep(1)
        await scene.restart()
        await assert_moved_once(scene, group, first, second)


async def test_a_computer_whose_turn_fell_in_a_crash_moves_after_it(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1)
        for command in ("/addbot easy", "/begin"):
            await scene.say(anna, group, command)
        turn = await scene.turn()
        anna.tap(*a_move(anna))
        await asyncio.sleep(0.5)
        await scene.restart(after=MINUTE)
        assert await scene.turn() == turn + 2
        assert turn_message(anna)


async def test_a_backlog_causes_no_flood(database):
    async with Scene(database) as scene:
        group, people = await scene.family(3)
        await scene.crash()
        for person in people:
            for text in ("/help", "/rules", "/table", "/newgame", "/endgame", "/language"):
                person.say(group, text)
                person.say(person.dm, text)
        people[0].say(group, "/newgame pearls")
        since = len(scene.calls)
        await scene.restart(after=HOUR)

        assert len(scene.sent_to(group, since)) == 2  # one reply, and the lobby
        assert [len(scene.sent_to(person.dm, since)) for person in people] == [1, 1, 1]
        await scene.press(people[1], group, "button-join")
        assert await scene.seated(group) == ["Anna", "Boris"]


async def test_a_long_flood_wait_holds_up_one_chat_only_and_outlasts_a_restart(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        other_group, others = await scene.pearls()
        scene.telegram.faults.append(once(Fail(429, retry_after=600), chat_id=group.id))
        since = len(scene.calls)
        await scene.move(people)
        for _ in range(2):
            await scene.move(people)
            await scene.move(others)
            assert shows_turn_of(table_message(other_group), scene.mover(others))
            await scene.restart()
        await scene.say(people[0], people[0].dm, "/pause")

        [refused] = scene.attempts(group.id, since)
        await scene.until(refused.at + 599)
        assert scene.attempts(group.id, since) == [refused]
        await scene.wait(1)
        assert shows_turn_of(table_message(group), scene.mover(people))
        assert len(scene.sent_to(group, since)) == 1


async def test_a_handler_that_raises_is_logged_and_apologised_for(database, monkeypatch):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        with monkeypatch.context() as broken:
            broken.setattr(play, "seat_to_move", lambda *_: 1 / 0)
            broken.setattr(play, "seat_in_game", lambda *_: 1 / 0)
            tap = first.tap(*a_move(first))
            second.say(group, "/hand")
            await scene.say(second, second.dm, "/help")
        [(last_id,)] = await scene.rows("SELECT MAX(update_id) FROM inbox")

        assert tap.text == group.last.text == scene.en("apology")
        assert second.dm.last.from_bot
        assert len(scene.errors) == 6
        assert scene.errors[0].startswith(f"update={last_id - 2} table=1 failed")
        scene.errors.clear()

        await scene.restart()
        assert (await scene.player(first)).own_moves == 0
        await scene.move([first])
        await assert_moved_once(scene, group, first, second)


@pytest.mark.parametrize("transactions_left", [0, 1], ids=["in the inbox", "in the move"])
async def test_no_move_is_answered_while_the_database_fails(database, transactions_left):
    async with Scene(database, turn_seconds=60) as scene:
        group, (first, second) = await scene.pearls()
        checks_passed = iter(range(2 * transactions_left + 1))

        def full_disk():
            if next(checks_passed, None) is None:
                raise StorageUnavailable("database or disk is full")

        scene.database.fault = full_disk
        since = len(scene.calls)
        tap = first.tap(*a_move(first))
        await scene.wait(2 * MINUTE)
        assert not tap.answered
        assert not scene.calls[since:]

        scene.database.fault = lambda: None
        await scene.settle()
        await assert_moved_once(scene, group, first, second)


@pytest.mark.sqlite_only
async def test_play_resumes_by_itself_when_another_program_unlocks_the_file(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        other = sqlite3.connect(database.path, isolation_level=None)
        other.execute("BEGIN IMMEDIATE")
        tap = await scene.tap(first, *a_move(first))
        assert not tap.answered

        other.close()
        await scene.settle()
        assert tap.answered
        await assert_moved_once(scene, group, first, second)


async def test_a_wrong_token_stops_the_bot_with_its_cause_and_harms_no_game(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        await scene.crash()
        right = scene.settings
        scene.settings = replace(right, token=right.token + "x")
        await scene.start()
        with pytest.raises(FatalError, match="does not accept the token") as stop:
            await scene.crash()
        assert right.token not in str(stop.value)

        scene.settings = right
        await scene.restart()
        await scene.move([first])
        await assert_moved_once(scene, group, first, second)
