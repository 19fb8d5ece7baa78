"""Whom a rematch asks, and keeps a place for."""

import pytest

from tests.support.evening import table_message
from tests.support.scenes import Scene


async def test_whoever_walked_out_is_not_awaited_but_may_join(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        await scene.say(boris, boris.dm, "/leave")
        await scene.press(boris, boris.dm, "button-really-leave")
        await scene.skip_to_result(group, [anna])
        await scene.press(anna, group, "button-rematch")
        assert "Boris" not in table_message(group).text

        await scene.say(boris, boris.dm, "/start")
        assert await scene.seated(group) == ["Anna"]
        await scene.press(boris, group, "button-join")
        assert await scene.seated(group) == ["Anna", "Boris"]


@pytest.mark.parametrize("hides_members", [False, True])
async def test_whoever_was_banned_after_the_game_is_neither_asked_nor_seated(
    database, hides_members
):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        group.hides_members = hides_members
        await scene.skip_to_result(group)
        anna.ban(group, boris)
        await scene.settle()

        since = len(scene.calls)
        await scene.press(anna, group, "button-rematch")
        await scene.tap(boris, boris.dm.last, f"join:{(await scene.table_in(group)).id}")
        assert await scene.seated(group) == ["Anna"]
        assert not scene.sent_to(boris.dm, since)
