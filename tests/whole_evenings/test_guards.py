"""Who is turned away from settings, rematches, past games and forgetting."""

from playground.faults import Fail, once
from tests.support.evening import table_message
from tests.support.scenes import Scene, tap_on_table


async def test_settings_stay_shut_when_telegram_will_not_name_the_admins(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.family(2)
        scene.telegram.faults.append(once(Fail(500), "getChatAdministrators"))
        tap = await scene.tap(boris, group.last, "set:clock:60")
        assert tap.text == scene.en("admins-unknown")


async def test_nobody_is_forgotten_from_a_group(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1)
        tap = await scene.tap(anna, group.last, "forget:yes")
        assert tap.url.endswith("forget_open")
        assert await scene.rows("SELECT id FROM people") == [(anna.id,)]


async def test_a_lobby_that_closed_is_no_past_game(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1)
        await scene.insist(anna, group, "/endgame")
        for data in ("past:1:0", "record:1"):
            assert (await scene.tap(anna, anna.dm.last, data)).text == scene.en("refused-not-over")


async def test_an_old_button_of_a_lobby_that_everyone_left_says_that_it_is_over(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        for command in ("/invite pearls", "/leave"):
            await scene.say(anna, anna.dm, command)
        assert (await scene.tap(anna, anna.dm.last, "goto:1")).text == scene.en("refused-over")


async def test_whoever_has_left_cannot_peek_and_a_bystander_calls_no_rematch(database):
    async with Scene(database) as scene:
        group, (anna, boris, clara) = await scene.game("pearls", 2, bystanders=1)
        await scene.tap(boris, boris.dm.last, "left:1:1")
        tap = await scene.tap(boris, table_message(group), "peek:1")
        assert tap.text == scene.en("refused-left")

        result = await scene.skip_to_result(group, [anna])
        tap = await scene.tap(clara, result, result.button("Rematch"))
        assert tap.text == scene.en("refused-rematch-not-yours")


async def test_a_kept_place_is_lost_when_telegram_knows_that_its_owner_is_gone(database):
    async with Scene(database) as scene:
        group, _ = await scene.lobby("pearls", 1)
        boris = scene.telegram.add_user("Boris")
        boris.join(group)
        tap = tap_on_table(boris, group, "Join")
        await scene.settle()
        group.statuses[boris.id] = "left"  # a large group does not tell its bots
        boris.open_link(tap.url)
        await scene.settle()
        assert boris.dm.last.text == scene.en("not-in-the-group")
