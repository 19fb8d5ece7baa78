"""Games that take days."""

import pytest

from playground.faults import Fail
from table.lobby import YIELDS_AFTER
from table.model import Phase
from tests.support.company import (
    DAY,
    HOUR,
    deadline_in,
    follow,
    link_of,
    live_tables,
    names_at,
    says,
)
from tests.support.evening import table_message, turn_message, with_button
from tests.support.scenes import RARE_TIMERS, Scene


@pytest.mark.parametrize(("clock", "life"), [(60, 1800), (HOUR, HOUR), (DAY, DAY), (0, DAY)])
async def test_a_lobby_says_when_it_closes_and_that_it_has(database, clock, life):
    async with Scene(database, environment=RARE_TIMERS) as scene:
        group, people = await scene.lobby("pearls", 2)
        await scene.tap(people[0], table_message(group), f"option:1:clock:{clock}")
        closes_at = deadline_in(table_message(group))
        assert closes_at == pytest.approx(scene.now() + life, abs=10)
        await scene.wait_long(closes_at - scene.now() - 5)
        assert await live_tables(scene)
        await scene.wait(7)
        assert not await live_tables(scene)
        assert all(scene.en("lobby-expired") in person.dm.last.text for person in people)


async def test_a_lobby_that_is_meant_to_wait_is_not_swept_away(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 1, bystanders=1)
        await scene.tap(anna, table_message(group), f"option:1:clock:{DAY}")
        await scene.wait(YIELDS_AFTER)
        await scene.say(boris, group, "/newgame pearls")
        await scene.say(anna, group, "/join")
        assert list(map(names_at, await live_tables(scene))) == [["Anna"], ["Anna", "Boris"]]


async def test_the_players_of_a_slow_game_can_play_another_tonight(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.tap(anna, table_message(group), f"option:1:clock:{DAY}")
        await says(scene, anna, group, "/begin", "/newgame pearls")
        await scene.say(boris, group, "/join")
        await scene.say(anna, group, "/begin")
        slow, tonight = await live_tables(scene)
        assert (slow.phase, tonight.phase) == (Phase.PLAYING, Phase.PLAYING)
        assert (slow.turn_seconds, tonight.turn_seconds) == (DAY, 300)
        await scene.say(anna, group, "/newgame")
        assert len(await live_tables(scene)) == 2


@pytest.mark.parametrize("outage", [0, 600])
async def test_a_turn_runs_out_when_it_says(database, outage):
    async with Scene(database, turn_seconds=HOUR) as scene:
        _, (late, _) = await scene.pearls()
        if outage:
            await scene.restart(after=outage)
        ends_at, turn = deadline_in(turn_message(late)), await scene.turn()
        await scene.until(ends_at - 1)
        assert await scene.turn() == turn
        assert deadline_in(turn_message(late)) == pytest.approx(ends_at, abs=25)
        await scene.wait(25)
        assert await scene.turn() == turn + 1


async def test_a_paused_turn_names_no_deadline(database):
    async with Scene(database) as scene:
        group, (mover, other) = await scene.pearls()
        await scene.say(other, group, "/pause")
        assert not any(entity["type"] == "date_time" for entity in turn_message(mover).entities)


async def test_a_server_too_old_for_live_times_gets_the_time_of_day(database):
    def too_old(call):
        refusal = (
            'Bad Request: can\'t parse entities: Unsupported start tag "tg-time" at byte offset 9'
        )
        return Fail(400, refusal) if "<tg-time" in repr(call.params) else None

    async with Scene(database) as scene:
        scene.telegram.faults.append(too_old)
        _, (mover, _) = await scene.pearls()
        assert " UTC" in turn_message(mover).text
        assert sum(bool(call.fault) for call in scene.calls) == 1


async def test_games_lists_my_turns_first_and_each_hand_is_a_tap_away(database):
    async with Scene(database) as scene:
        group, (mover, waiting) = await scene.pearls()
        await scene.say(waiting, waiting.dm, "/invite twelve-days")
        await follow(scene, mover, link_of(waiting))
        await scene.tap(waiting, waiting.dm.last, "play:pearls:easy:1")
        await scene.say(waiting, waiting.dm, "/games")
        listing = waiting.dm.last
        places = [scene.en("place-solo"), group.title, mover.name]
        assert all(place in b.text for place, b in zip(places, listing.buttons, strict=True))
        assert [button.style for button in listing.buttons] == ["primary", None, None]
        for button, prefix in zip(listing.buttons, ("more:3", "more:1", "leave:2"), strict=True):
            await scene.tap(waiting, listing, button)
            assert with_button(waiting.dm, prefix) == [waiting.dm.last]
