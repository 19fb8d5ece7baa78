"""Computers at the table: mixed games, solo games, and workers that fail."""

import asyncio
from collections import Counter
from concurrent.futures import BrokenExecutor, Future

import pytest

from games.kit.game import Level
from table.model import Phase
from tests.support.evening import Evening, Inline, result_messages, table_message, turn_message

EACH_GAME = pytest.mark.parametrize(("game", "language"), [("pearls", "ru"), ("twelve-days", "en")])


@EACH_GAME
@pytest.mark.usefixtures("short_games")
async def test_two_people_and_computers_play_to_the_end(database, game, language):
    async with Evening(database, validate=False) as evening:
        group, (anna, boris) = await evening.lobby(game, 2, language)
        group.forbid_photos()
        await evening.say(anna, group, "/addbot")
        await evening.say(boris, group, "/addbot Лёгкий")
        await evening.press(
            anna, group, "button-add-computer", level=evening.words(language, "level-hard")
        )
        assert table_message(group).text.count("\n🤖") == 3
        await evening.press(anna, group, "button-remove-computer")
        await evening.press(anna, group, "button-begin")
        result = await evening.play_out(group)

        table = await evening.table()
        levels = Counter(player.level for player in table.players)
        assert levels == {None: 2, Level.NORMAL: 1, Level.EASY: 1}
        assert evening.words(language, "computer-names-easy").split(", ")[0] in result.text


@EACH_GAME
async def test_a_solo_game_is_two_taps_from_start_and_has_no_clock(database, game, language):
    async with Evening(database) as evening:
        anna = evening.telegram.add_user("Anna", language)
        await evening.say(anna, anna.dm, "/start")
        home = anna.dm.last
        await evening.tap(anna, home, home.button(evening.words(language, f"{game}-title")))
        await evening.press(anna, anna.dm, "button-play-normal")
        turn = (await evening.table()).turn.number
        await evening.wait(1000)
        assert turn_message(anna)
        assert (await evening.table()).turn.number == turn

        assert (await evening.skip_to_result(anna.dm, [anna])).photo
        assert {call.chat_id for call in evening.calls} == {None, anna.id}
        await evening.press(anna, anna.dm, "button-rematch")
        assert [table.phase for table, _ in await evening.games()] == [
            Phase.FINISHED,
            Phase.PLAYING,
        ]
        assert len(result_messages(anna.dm)) == 1


async def solo(evening, level, opponents=1):
    anna = evening.telegram.add_user("Anna")
    await evening.say(anna, anna.dm, "/newgame pearls")
    for count in range(1, opponents):
        await evening.press(anna, anna.dm, "button-opponents", count=count)
    await evening.press(anna, anna.dm, f"button-play-{level}")
    return anna


async def test_computers_keep_a_pace_and_move_once_across_a_restart(database):
    async with Evening(database, pace=2.5) as evening:
        anna = await solo(evening, "easy", opponents=2)
        hand, start = turn_message(anna), (await evening.table()).turn.number
        anna.tap(hand, hand.buttons[0])
        await asyncio.sleep(2.4)
        assert (await evening.table()).turn.number == start + 1
        await asyncio.sleep(0.2)
        assert (await evening.table()).turn.number == start + 2
        await evening.restart(after=60)
        assert (await evening.table()).turn.number == start + 3
        assert turn_message(anna)


async def test_a_second_solo_game_asks_to_end_the_first(database):
    async with Evening(database) as evening:
        anna = await solo(evening, "easy")
        await evening.press(anna, anna.dm, "button-play-hard")
        assert len(await evening.games()) == 1
        await evening.press(anna, anna.dm, "button-replace")
        assert [table.phase for table, _ in await evening.games()] == [
            Phase.ABANDONED,
            Phase.PLAYING,
        ]


async def test_dead_workers_are_replaced_and_the_game_goes_on(database):
    class Dead(Inline):
        def submit(self, work, /, *args):
            future = Future()
            future.set_exception(BrokenExecutor())
            return future

    class Watched(Inline):
        def submit(self, work, /, *args):
            game, view, rng, effort = work.args
            efforts.append(effort)
            return super().submit(game.choose, view, Level.NORMAL, rng)

    efforts, pools = [], [Watched(), Dead(), Inline()]  # the painter is the first to ask
    async with Evening(database, environment={"make_executor": lambda _: pools.pop()}) as evening:
        anna = await solo(evening, "hard")
        await evening.move([anna], 3)
        assert not pools
        assert set(efforts) == {1}
        assert (await evening.table()).turn.number >= 7
