"""What stays shut to those who have no say: bystanders, those who left, plain members."""

import pytest

from tests.support.evening import table_message
from tests.support.scenes import Scene


async def test_whoever_has_left_the_group_cannot_make_the_bot_post_there(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.game("pearls", 2)
        boris.leave(group)
        await scene.settle()
        since = len(scene.calls)
        tap = await scene.tap(boris, boris.dm.last, "table:1")
        assert tap.text == scene.en("refused-left")
        assert scene.sent_to(group, since) == []


async def test_a_bystander_cannot_restart_a_paused_clock(database):
    async with Scene(database) as scene:
        group, (anna, _, clara) = await scene.game("pearls", 2, bystanders=1)
        await scene.say(anna, group, "/pause")
        tap = await scene.tap(clara, table_message(group), "pause:1:0")
        assert tap.text == scene.en("refused-not-seated")
        assert (await scene.table()).paused


@pytest.mark.parametrize("data", ["set:pictures:0", "set:language:ru", "set:clock:60"])
async def test_no_button_of_the_settings_works_for_a_plain_member(database, data):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.say(anna, group, "/settings")
        before = await scene.rows("SELECT * FROM chats")
        tap = await scene.tap(boris, group.last, data)
        assert tap.text == scene.en("settings-for-admins")
        assert await scene.rows("SELECT * FROM chats") == before
