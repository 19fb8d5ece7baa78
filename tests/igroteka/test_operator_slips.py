"""An operator's slip destroys nothing."""

import asyncio
import shutil
from dataclasses import replace

import pytest

from bot.framework.errors import FatalError
from igroteka.config.settings import Settings
from igroteka.service.app import run_bot
from igroteka.service.process import loopback_mistakes
from playground.server import serve_on_unix_socket
from playground.telegram import Telegram
from storage.backups import back_up
from table.model import Phase
from tests.support.evening import INTERVALS, session_to, table_message, turn_message
from tests.support.scenes import HOUR, MINUTE, Scene, a_move, hand, shows_turn_of

OTHER_TOKEN = "7000000002:another-bot"


async def run_another_bot(scene, **settings):
    """For five minutes, on the scene's database. Gives its Telegram's calls."""
    telegram, calls = Telegram(scene.now, token=OTHER_TOKEN, username="OtherBot"), []
    telegram.watchers.append(calls.append)
    database = await scene.home.open()
    try:
        async with serve_on_unix_socket(telegram) as path, asyncio.timeout(5 * MINUTE):
            await run_bot(
                replace(scene.settings, token=OTHER_TOKEN, **settings),
                database,
                replace(scene.environment, make_session=lambda: session_to(path)),
            )
    except TimeoutError:
        return calls
    finally:
        await database.close()


async def change(scene, sql):
    async with scene.database.transaction(durable=False) as connection:
        await connection.run(sql)


@pytest.mark.parametrize("owner", ["@IgrotekaBot", "a bot with other chats"])
async def test_another_bots_token_is_refused_and_a_new_token_is_not(database, owner):
    async with Scene(database) as scene:
        _, people = await scene.pearls()
        if owner != "@IgrotekaBot":  # as the first release left it
            await change(scene, "UPDATE installation SET bot_id = NULL")
        await scene.crash()
        with pytest.raises(FatalError, match=f"{owner}.*@OtherBot.*MOVE_TO_BOT=7000000002"):
            await run_another_bot(scene, move_to_bot=1)

        scene.telegram.token = scene.telegram.token + "-renewed"
        scene.settings = replace(scene.settings, token=scene.telegram.token)
        await scene.restart()
        turn = await scene.turn()
        await scene.move(people)
        assert await scene.turn() == turn + 1


async def test_a_move_to_another_bot_ends_live_games_at_no_cost_and_keeps_the_rest(database):
    async with Scene(database) as scene:
        _, people = await scene.pearls()
        await scene.move(people, 8)
        await scene.crash()
        calls = await run_another_bot(scene, move_to_bot=7000000002)
        assert not [call for call in calls if call.chat_id]
        scene.database = await database.open()
        assert (await scene.table()).phase is Phase.ABANDONED
        assert not await scene.rows("SELECT 1 FROM tallies WHERE games > 0")
        assert await scene.rows("SELECT COUNT(*) FROM people WHERE reachable = FALSE") == [(2,)]
        assert await scene.rows("SELECT username FROM installation") == [("OtherBot",)]
        await scene.database.close()


@pytest.mark.sqlite_only
async def test_live_screens_are_redrawn_once_after_a_restore(database, tmp_path):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        with asyncio.get_running_loop().outside():  # or turns run out while the file is written
            await back_up(scene.database, tmp_path / "backup.db")
        await scene.move([first, second], 3)
        lost = a_move(second)
        await scene.crash()
        for side_file in tmp_path.glob("igroteka.db-*"):
            side_file.unlink()
        shutil.copy(tmp_path / "backup.db", database.path)
        await scene.restart()

        assert shows_turn_of(table_message(group), first)
        assert turn_message(first) is first.dm.last
        assert hand(second) is not lost[0]
        turn = await scene.turn()
        assert (await scene.tap(second, *lost)).text
        await scene.move([first])
        assert await scene.turn() == turn + 1

        since = len(scene.calls)
        await scene.restart()
        assert not [call for call in scene.calls[since:] if call.chat_id]


@pytest.mark.parametrize("restart", [False, True])
async def test_play_goes_on_when_the_clock_is_set_back_an_hour(database, restart):
    behind = 0
    environment = {"wall": lambda: scene.now() - behind}
    async with (scene := Scene(database, environment=environment, pace=10, turn_seconds=60)):
        group, (anna,) = await scene.lobby("pearls", 1)
        await scene.say(anna, group, "/addbot")
        await scene.press(anna, group, "button-begin")
        await scene.wait(10)
        await scene.move([anna])
        assert not turn_message(anna)

        behind = HOUR
        if restart:
            await scene.restart()
        await scene.wait(INTERVALS.heartbeat + 10)
        assert turn_message(anna)
        assert (await scene.player(anna)).misses == 0
        since = len(scene.calls)
        await scene.say(anna, anna.dm, "/help")
        await scene.say(anna, group, "/help")
        assert scene.sent_to(anna.dm, since) and scene.sent_to(group, since)


async def test_a_turn_that_begins_just_after_the_clock_is_set_back_has_its_whole_time(database):
    behind = 0
    environment = {"wall": lambda: scene.now() - behind}
    async with (scene := Scene(database, environment=environment, turn_seconds=60)):
        _, (first, second) = await scene.pearls()
        behind = HOUR
        await scene.move([first])
        await scene.wait(40)
        assert (await scene.player(second)).misses == 0
        await scene.wait(INTERVALS.heartbeat + 20)
        assert (await scene.player(second)).misses == 1


def test_loopback_addresses_are_explained_in_a_container(monkeypatch):
    settings = Settings(
        proxy="socks5://me:secret@127.0.0.1:1080",
        api_url="http://localhost.example.org",
        database_url="postgresql://localhost/games",
        listen=("127.0.0.1", 8080),
    )
    monkeypatch.delenv("container", raising=False)
    assert loopback_mistakes(settings) == []
    monkeypatch.setenv("container", "docker")
    named = [mistake.split()[0] for mistake in loopback_mistakes(settings)]
    assert named == ["IGROTEKA_PROXY", "IGROTEKA_DATABASE_URL", "IGROTEKA_LISTEN"]
