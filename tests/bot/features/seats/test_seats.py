"""People: leaving a game, being removed from it, and ending it."""

import pytest

from playground.faults import Fail, once
from table.model import Ending, Phase, Presence
from tests.support.evening import move_buttons, table_message, turn_message
from tests.support.scenes import MINUTE, Scene, a_move, hand, said


async def leave(scene, person, chat):
    await scene.say(person, chat, "/leave")
    await scene.press(person, chat, "button-really-leave")


async def test_leaving_asks_first_and_only_the_one_who_leaves_may_answer(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        before = await scene.table()
        await scene.say(first, group, "/leave")
        question = group.last
        assert question.text == scene.en("confirm-leaving-early", name=first.name)

        tap = await scene.press(second, group, "button-really-leave")
        assert tap.text == scene.en("not-your-button")
        await scene.press(first, group, "button-close")
        assert question.deleted
        assert await scene.table() == before


async def test_a_stand_in_moves_at_once_for_whoever_leaves_and_gives_the_seat_back(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        message, move = a_move(first)
        await leave(scene, first, group)
        assert (await scene.player(first)).stand_in_moves == 1
        assert turn_message(second)
        assert f"{first.name} 💤" in table_message(group).text
        assert len(said(group, scene.en("departure", name=first.name))) == 1
        assert scene.en("hand-left") in first.dm.last.text and not turn_message(first)
        assert (await scene.tap(first, message, move)).text == scene.en("refused-left")

        await scene.press(first, first.dm, "button-back")
        await scene.move([second])
        assert turn_message(first)
        assert "💤" not in table_message(group).text
        assert (await scene.player(first)).stand_in_moves == 1


async def test_leaving_halfway_through_a_choice_holds_nobody_up(database):
    async with Scene(database) as scene:
        _, people = await scene.game("twelve-days", 3)
        leader, turn = scene.mover(people), await scene.turn()
        message = turn_message(leader)
        await scene.tap(leader, message, next(b for b in move_buttons(message) if b.data[0] == "c"))
        assert (await scene.table()).turn.choice

        await leave(scene, leader, leader.dm)
        assert await scene.turn() > turn
        assert scene.mover(people) not in (None, leader)


async def test_the_game_ends_when_its_last_person_leaves(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1)
        for command in ("/addbot easy", "/addbot easy", "/begin"):
            await scene.say(anna, group, command)
        for _ in range(3):
            await scene.wait(10)
            await scene.move([anna])
        await scene.wait(10)
        await scene.say(anna, group, "/leave")
        assert group.last.text.splitlines() == [
            scene.en("confirm-leaving-last", name="Anna"),
            scene.en("giving-up"),
            scene.en("stopping-no-winner"),
        ]
        turn = await scene.turn()

        await scene.press(anna, group, "button-really-leave")
        await scene.wait(MINUTE)
        table = await scene.table()
        assert (table.phase, table.turn.number) == (Phase.ABANDONED, turn)
        assert group.last.text.startswith(scene.en("stopped-deserted"))
        assert not turn_message(anna)


async def test_the_host_leaves_a_game_and_the_next_player_hosts(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls(3)
        at = [person.name for person in people].index("Anna")
        anna, following, other = people[at:] + people[:at]
        await leave(scene, anna, group)
        assert said(group, scene.en("new-host", name=following.name))
        await scene.insist(other, group, "/endgame")
        assert group.last.text == scene.en("not-in-charge", name=following.name)
        await scene.insist(following, group, "/endgame")
        assert group.last.text == scene.en("stopped-by", name=following.name)


VANISHINGS = {
    "leaves the group": lambda person, group: person.leave(group),
    "is banned": lambda person, group: group.owner.ban(group, person),
    "blocks the bot": lambda person, group: person.block(),
    "deletes their account": lambda person, group: person.delete_account(),
}


@pytest.mark.parametrize("how", VANISHINGS)
async def test_whoever_vanishes_has_left_and_the_group_is_told_once(database, how):
    async with Scene(database) as scene:
        group, people = await scene.game("pearls", 3)
        anna, boris, clara = people
        group.promote_bot()  # an admin hears of a departure twice
        VANISHINGS[how](boris, group)
        await scene.settle()
        if scene.mover(people) is boris:  # nobody tells a bot of a deleted account
            await scene.wait(4 * MINUTE)
        await scene.move([anna, clara], times=2)
        since = len(scene.calls)
        await scene.move([anna, clara], times=2)

        assert len(said(group, scene.en("departure", name="Boris"))) == 1
        player = await scene.player(boris)
        assert not player.stays
        assert player.stand_in_moves
        assert not scene.attempts(boris.id, since)


@pytest.mark.parametrize("how", ["leaves the group", "is banned", "blocks the bot"])
async def test_whoever_vanishes_from_a_lobby_frees_the_seat(database, how):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.lobby("pearls", 2)
        VANISHINGS[how](boris, group)
        await scene.settle()
        assert "Boris" not in table_message(group).text
        assert await scene.seated(group) == ["Anna"]


async def test_whoever_left_the_group_comes_back_only_through_the_group(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.game("pearls", 2)
        boris.leave(group)
        await scene.settle()
        tap = await scene.press(boris, boris.dm, "button-back")
        assert tap.text == scene.en("refused-outside")

        boris.join(group)
        await scene.press(boris, group, "button-back")
        assert (await scene.player(boris)).presence is Presence.HERE
        assert boris.dm.last.button("Moves")


async def test_whoever_blocked_the_bot_comes_back_with_one_tap_in_the_group(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.game("pearls", 2)
        boris.block()
        await scene.settle()
        await scene.press(boris, group, "button-back")
        assert (await scene.player(boris)).presence is Presence.HERE
        assert hand(boris) is boris.dm.last


@pytest.mark.parametrize("by_reply", [False, True], ids=["by button", "by reply"])
async def test_the_host_removes_a_player_for_good(database, by_reply):
    async with Scene(database) as scene:
        group, (anna, boris, clara) = await scene.game("pearls", 3)
        if by_reply:
            await scene.insist(anna, group, "/kick", reply_to=boris.say(group, "ha!"))
        else:
            await scene.say(anna, group, "/kick")
            menu = group.last
            tap = await scene.tap(clara, menu, menu.button("Boris"))
            assert tap.text == scene.en("not-in-charge", name="Anna")
            await scene.tap(anna, menu, menu.button("Boris"))
            assert (await scene.player(boris)).presence is Presence.HERE
            await scene.press(anna, group, "button-really-remove")
            assert menu.deleted

        assert len(said(group, scene.en("departure-for-good", name="Boris"))) == 1
        assert scene.en("hand-removed") in boris.dm.last.text
        assert not boris.dm.last.buttons
        for command in ("/join", "/hand"):
            await scene.say(boris, group, command)
            assert group.last.text == scene.en("refused-barred")
        await scene.say(boris, boris.dm, "/leave")
        assert boris.dm.last.text == scene.en("no-seat")
        assert (await scene.player(boris)).presence is Presence.REMOVED


async def test_whoever_is_removed_from_a_lobby_cannot_sit_down_again(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2, forum=True)
        await scene.insist(anna, group, "/kick", reply_to=boris.say(group, "ha!"))
        tap = await scene.press(boris, group, "button-join")
        assert tap.text == scene.en("refused-barred")
        assert await scene.seated(group) == ["Anna"]


async def test_an_admin_needs_no_seat_to_remove_a_player_or_end_the_game(database):
    async with Scene(database) as scene:
        group, (anna, _, clara) = await scene.game("pearls", 2, bystanders=1)
        group.promote(clara)
        scene.telegram.faults.append(once(Fail(500), "getChatAdministrators"))
        await scene.insist(clara, group, "/endgame")
        assert group.last.text == scene.en("admins-unknown")

        await scene.insist(clara, group, "/kick", reply_to=anna.say(group, "I'm the host"))
        assert (await scene.player(anna)).presence is Presence.REMOVED
        await scene.insist(clara, group, "/endgame")
        assert group.last.text == scene.en("stopped-by", name="Clara")
        assert (await scene.table()).stop.ending is Ending.ENDED


async def test_any_player_ends_a_game_that_has_stood_still_for_ten_minutes(database):
    async with Scene(database, turn_seconds=0) as scene:
        group, (_, boris, clara) = await scene.game("pearls", 2, bystanders=1)
        await scene.wait(9 * MINUTE)
        await scene.insist(boris, group, "/endgame")
        await scene.wait(MINUTE)
        await scene.insist(clara, group, "/endgame")
        assert (await scene.table()).live

        await scene.insist(boris, group, "/endgame")
        assert group.last.text == scene.en("stopped-by", name="Boris") + "\n" + scene.en(
            "stopped-stalled"
        )
        assert (await scene.table()).stop.ending is Ending.STALLED


async def test_the_menu_in_the_private_chat_ends_a_game_after_a_question(database):
    async with Scene(database) as scene:
        group, people = await scene.game("pearls", 2)
        for key in ("button-more", "button-end"):
            await scene.press(people[0], people[0].dm, key)
        assert (await scene.table()).live
        await scene.press(people[0], people[0].dm, "button-really-end")
        for chat in (group, *(person.dm for person in people)):
            assert scene.en("stopped-by", name="Anna") in chat.last.text
        assert scene.mover(people) is None
