"""A step that costs says so first, however it is asked for; one that costs nobody does not ask."""

import pytest

from table.model import Phase, Presence
from tests.support.evening import move_buttons, turn_message, with_button
from tests.support.scenes import MINUTE, Scene, hand, said


async def solo(scene, start="play:pearls:easy:1", moves=0):
    _, [anna] = await scene.family(1)
    await scene.tap(anna, anna.dm.last, start)
    await make_moves(scene, anna, moves)
    return anna


async def make_moves(scene, person, moves):
    for _ in range(moves):
        await scene.move([person])
        await scene.wait(5)


async def test_endgame_names_the_loss_and_waits_for_a_yes(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        await scene.move(people, times=6)
        anna = next(person for person in people if person.name == "Anna")
        await scene.say(anna, group, "/endgame")
        assert scene.en("giving-up") in group.last.text and (await scene.table()).live
        await scene.press(anna, group, "button-really-end")
        assert (await scene.table()).phase is Phase.ABANDONED


async def test_so_does_the_deal_of_the_day_after_which_table_even_when_it_has_stalled(database):
    async with Scene(database) as scene:
        anna = await solo(scene)
        await scene.say(anna, anna.dm, "/daily pearls")
        await scene.wait(11 * MINUTE)
        await scene.say(anna, anna.dm, "/endgame")
        await scene.tap(anna, anna.dm.last, "ended:2")
        assert scene.en("daily-only-try") in anna.dm.last.text
        assert all(table.live for table, _ in await scene.games())


async def test_a_lobby_a_stalled_game_and_a_solo_game_just_begun_end_unasked(database):
    async with Scene(database) as scene:
        group, (anna, _) = await scene.lobby("pearls", 2)
        await scene.tap(anna, anna.dm.last, "end:1")
        assert (await scene.table_in(group)).phase is Phase.CLOSED
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.say(anna, anna.dm, "/endgame")
        assert not (await scene.table()).live
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await make_moves(scene, anna, 3)
        await scene.wait(11 * MINUTE)
        await scene.say(anna, anna.dm, "/endgame")
        assert not (await scene.table()).live


@pytest.mark.parametrize("name", ["Boris", "Mia"])
async def test_kick_asks_and_names_the_guests_who_would_go_too(database, name):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(boris, group, "/addguest Mia")
        await scene.say(anna, group, "/begin")
        before = await scene.table()
        await scene.say(anna, group, f"/kick {name}")
        assert await scene.table() == before
        too = scene.en("guests-go-too", names="Mia", count=1)
        assert name in group.last.text and (too in group.last.text) == (name == "Boris")
        await scene.press(anna, group, "button-really-remove")
        removed = {p.name for p in (await scene.table()).players if p.presence is Presence.REMOVED}
        assert removed == {name, "Mia"}


@pytest.mark.parametrize("begun", [False, True])
async def test_whoever_leaves_with_guests_is_told_and_so_is_the_table(database, begun):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(boris, group, "/addguest Mia")
        if begun:
            await scene.say(anna, group, "/begin")
        await scene.say(boris, group, "/leave")
        assert scene.en("guests-go-too", names="Mia", count=1) in group.last.text
        await scene.press(boris, group, "button-really-leave")
        assert [p.name for p in (await scene.table_in(group)).players if p.held] == ["Anna"]
        assert bool(said(group, scene.en("guests-left", count=1))) == begun


async def test_the_first_undo_is_asked_about_and_stands_on_the_result(database):
    async with Scene(database) as scene:
        anna = await solo(scene, moves=2)
        await scene.press(anna, anna.dm, "button-undo")
        assert scene.en("confirm-undoing") in anna.dm.last.text
        assert not (await scene.player(anna)).undos
        await scene.press(anna, anna.dm, "button-really-undo")
        await scene.press(anna, anna.dm, "button-undo")
        assert (await scene.player(anna)).undos == 2
        assert not said(anna.dm, scene.en("confirm-undoing"))
        assert scene.en("note-undone") in (await scene.skip_to_result(anna.dm, [anna])).text


async def test_only_the_hint_that_goes_over_the_limit_is_asked_about(database):
    async with Scene(database) as scene:
        anna, asked = await solo(scene), []
        for hints in range(4):
            await scene.press(anna, anna.dm, "button-hint")
            asked.append(scene.en("confirm-hint", rated="solo") in anna.dm.last.text)
            if asked[-1]:
                assert (await scene.player(anna)).hints == hints
                await scene.press(anna, anna.dm, "button-really-hint")
            assert (await scene.player(anna)).hints == hints + 1
            await make_moves(scene, anna, 1)
        assert asked == [False, False, True, False]


async def test_there_is_no_undo_under_make_this_move(database):
    async with Scene(database) as scene:
        anna = await solo(scene, moves=1)
        await scene.tap(anna, hand(anna), "ask")
        assert with_button(anna.dm, "undo:")
        await scene.tap(anna, turn_message(anna), move_buttons(turn_message(anna))[0])
        assert scene.en("confirm-move") in hand(anna).text and not with_button(anna.dm, "undo:")


async def test_the_table_is_told_of_the_guests_of_someone_who_is_forgotten(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.say(boris, group, "/addguest Mia")
        await scene.say(anna, group, "/begin")
        await scene.say(boris, boris.dm, "/forgetme")
        await scene.press(boris, boris.dm, "button-really-forget")
        assert said(group, scene.en("guests-left", count=1))
