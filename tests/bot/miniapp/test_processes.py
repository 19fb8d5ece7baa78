"""Two real processes on one PostgreSQL, each with a page of the same table. On real time."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from playground.server import serve
from playground.telegram import Limits, Telegram
from tests.support.evening import turn_message
from tests.support.paced_play import Players
from tests.support.pages import Page, page_session, with_app
from tests.support.processes import AT_FULL_SPEED, BotProcess, eventually

pytestmark = pytest.mark.postgres_only


def test_pages_of_two_processes_share_a_table_and_outlive_the_leader(database, tmp_path):
    async def evening(stack):
        telegram = Telegram(limits=Limits.off())
        url = await stack.enter_async_context(serve(telegram))

        async def start(name):
            app = with_app()
            settings = {**AT_FULL_SPEED, **app, "listen": "{}:{}".format(*app["listen"])}
            bot = BotProcess(
                telegram, url, tmp_path, name=name, database_url=database.url, **settings
            )
            await (await stack.enter_async_context(bot)).start()
            await eventually(lambda: "hosting games" in bot.log, "it to serve")
            return bot, await stack.enter_async_context(page_session(app["listen"]))

        async def opened(session, person):
            page = Page(session, telegram, person, table_id)
            stack.push_async_callback(page.close)

            async def connects():
                return (await page.open()).connected

            await eventually(connects, "a stream")
            return page

        leader, to_leader = await start("leader")
        players = Players(telegram)  # they take their seats, and then wait
        players.gather(1, ["pearls"], pictures=False)
        await players.until(lambda: players.begun)
        [table_id], people = players.begun, players.groups[0].members
        anna, boris = sorted(people, key=lambda person: not turn_message(person))
        follower, to_follower = await start("follower")
        here, there = await opened(to_leader, anna), await opened(to_follower, boris)
        astray = Page(to_follower, telegram, anna, table_id)

        first = here.view
        answers = await asyncio.gather(here.move(view=first), astray.move(view=first))
        assert sorted(status for status, _ in answers) == [200, 409]
        await eventually(lambda: there.view["legal"] and not here.view["legal"], "the move")
        await there.ask("reactions", {"sign": "👏"})
        await eventually(lambda: here.reactions, "the reaction")
        await there.move()
        await eventually(lambda: here.view["legal"], "the answer")
        assert here.reactions == there.reactions == [{"seat": there.view["home"], "sign": "👏"}]

        async def chat_is_held_back():
            async with follower.database() as db, db.reading() as connection:
                return len(await connection.rows("SELECT 1 FROM pages")) == 2

        await eventually(chat_is_held_back, "both pages to be known")
        seen = boris.dm.last
        await leader.kill()
        assert (await (await opened(to_follower, anna)).move())[0] == 200
        await eventually(lambda: there.view["number"] == first["number"] + 3, "the third move")
        assert boris.dm.last is seen
        await there.close()
        await eventually(lambda: boris.dm.last is not seen, "the chat to ring")
        assert turn_message(boris) is boris.dm.last and not boris.dm.last.silent
        assert not leader.errors and not follower.errors

    async def main():
        async with AsyncExitStack() as stack:
            await evening(stack)

    asyncio.run(main())
