"""Someone banned from a group keeps buttons in their private chat."""

from tests.support.scenes import Scene


async def test_whoever_is_banned_from_a_group_can_post_nothing_there(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        await scene.press(boris, boris.dm, "button-more")
        menu = boris.dm.last
        anna.ban(group, boris)
        await scene.settle()
        since = len(scene.calls)
        await scene.tap(boris, menu, menu.button(scene.en("button-table")))
        assert not scene.sent_to(group, since)


async def test_whoever_is_banned_from_a_group_calls_no_rematch_there(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        anna.ban(group, boris)
        await scene.skip_to_result(group, [anna])
        since = len(scene.calls)
        tap = await scene.tap(boris, boris.dm.last, "again:1")
        assert tap.text
        assert not scene.sent_to(group, since)
