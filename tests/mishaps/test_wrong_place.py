"""Buttons pressed where they do not belong, or by someone who no longer does."""

from tests.evening import table_message
from tests.mishaps.kit import Scene, hand
from tests.mishaps.test_odd_input import GAME, SOLO, ThreeTables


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
        await scene.play_out(group, [anna])
        since = len(scene.calls)
        tap = await scene.tap(boris, boris.dm.last, "again:1")
        assert tap.text
        assert not scene.sent_to(group, since)


async def test_not_now_is_no_button_of_a_group(database):
    async with ThreeTables(database) as scene:
        await scene.toasts(scene.watcher, table_message(scene.playing), [f"decline:{GAME}"])


async def test_a_solo_game_has_no_group_table_and_nobody_to_remove(database):
    async with ThreeTables(database) as scene:
        await scene.toasts(scene.stranger, hand(scene.stranger), [f"table:{SOLO}", f"kick:{SOLO}"])


async def test_an_unknown_language_is_refused_in_private(database):
    async with ThreeTables(database) as scene:
        await scene.toasts(scene.stranger, hand(scene.stranger), ["language:xx"])
