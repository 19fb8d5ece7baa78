import asyncio

import pytest

from bot.framework.errors import FatalError
from bot.framework.intake.polling import NEWCOMER_FOR
from igroteka.service.app import run_bot
from playground.faults import BadGateway, Fail, Hang, Reset, once
from tests.support.databases import SqliteFile
from tests.support.evening import Evening


async def second_copy(evening, tmp_path):
    database = await SqliteFile(tmp_path / f"{evening.now()}.db").open()
    try:
        async with asyncio.timeout(NEWCOMER_FOR):
            await run_bot(evening.settings, database, evening.environment)
    finally:
        await database.close()


async def is_answered(evening):
    anna = evening.telegram.add_user("Anna")
    await evening.say(anna, anna.dm, "/start")
    return anna.dm.last.from_bot


async def test_each_second_copy_gives_way_and_the_first_goes_on(database, tmp_path):
    async with Evening(database) as evening:
        for _ in range(8):
            await evening.wait(60)
            with pytest.raises(FatalError, match="a second copy with the same token"):
                await second_copy(evening, tmp_path)
            assert await is_answered(evening)
            assert len(evening.errors) == 1
            assert "another program" in evening.errors.pop()


async def test_a_rival_that_never_gives_way_is_outlasted(database):
    async with Evening(database) as evening:
        await evening.wait(60)
        asked = []
        evening.telegram.faults.append(lambda call: asked.append(call) or Fail(409))
        await evening.wait(120)
        evening.telegram.faults.clear()
        assert await is_answered(evening)
        assert len(asked) < 130
        assert len(evening.errors) == 1
        evening.errors.clear()


@pytest.mark.parametrize(
    "fault", [Fail(500), Fail(429), BadGateway(True), Reset(True), Hang(True)], ids=repr
)
async def test_a_failed_poll_loses_nothing(database, fault):
    async with Evening(database) as evening:
        evening.telegram.faults.append(once(fault, "getUpdates"))
        assert await is_answered(evening)
        anna = evening.telegram.add_user("Anna")
        anna.say(anna.dm, "/start")
        await evening.wait(70)
        assert [message.from_bot for message in anna.dm.messages] == [False, True]
