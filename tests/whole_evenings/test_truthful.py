"""Messages stay true, people and groups are shown as they are, and rights are rights."""

import pytest

from playground.faults import Delay
from storage.standings import Rating
from table.model import Phase, Presence
from tests.support.evening import NAMES, table_message, turn_message, with_button
from tests.support.scenes import DAY, MINUTE, RARE_TIMERS, Scene, a_move, hand, said

# A message that has stopped being true is changed


async def test_a_call_follows_its_lobby_and_leads_to_the_next(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.family(2)
        await scene.say(boris, group, "/notify")
        await scene.say(anna, group, "/newgame pearls")
        call = boris.dm.last
        await scene.tap(anna, table_message(group), "game:1:twelve-days")
        assert scene.en("twelve-days-title") in call.text

        await scene.say(anna, group, "/leave")
        assert scene.en("lobby-closed") in call.text
        assert scene.en("button-join") not in [button.text for button in call.buttons]
        await scene.wait(20 * MINUTE)
        await scene.say(anna, group, "/newgame pearls")
        assert boris.dm.last is call
        await scene.press(boris, boris.dm, "button-join")
        assert scene.en("seated") in call.text

        await scene.say(anna, group, "/begin")
        assert scene.en("since-begun") in call.text
        assert not call.buttons


async def test_stop_changes_the_promise_and_the_list(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1)
        await scene.say(anna, group, "/notify")
        await scene.say(anna, anna.dm, "/notify")
        await scene.press(anna, group, "button-stop-calling")
        assert group.last.text == scene.en("since-unsubscribed", name="Anna")
        assert anna.dm.last.text == scene.en("notify-none")


async def test_a_menu_follows_the_pause_is_never_doubled_and_goes_with_the_game(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        for person in (anna, anna, boris):
            await scene.press(person, person.dm, "button-more")
        [menu] = said(anna.dm, scene.en("table-menu"))
        boris.delete(boris.dm.last)
        await scene.tap(anna, menu, menu.button("Pause"))
        assert menu.button("Resume")
        assert not said(boris.dm, scene.en("table-menu"))
        await scene.insist(anna, group, "/endgame")
        assert menu.deleted


async def test_forgetme_takes_back_the_hands(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        await scene.say(first, first.dm, "/forgetme")
        await scene.press(first, first.dm, "button-really-forget")
        assert not with_button(first.dm, "m:", "c:", "more:", "join:")
        assert await scene.rows("SELECT 1 FROM messages WHERE chat_id = ?", first.id) == []


async def test_a_hand_too_old_to_delete_loses_its_buttons(database):
    async with Scene(database, turn_seconds=0, environment=RARE_TIMERS) as scene:
        _, (first, _) = await scene.pearls()
        old = turn_message(first)
        await scene.wait_long(3 * DAY)
        await scene.say(first, first.dm, "/hand")
        assert (old.deleted, list(old.buttons)) == (False, [])


async def test_the_computers_move_is_not_announced_before_it_is_made(database):
    async with Scene(database, turn_seconds=60, pace=20) as scene:
        _, (first, _) = await scene.pearls()
        await scene.until(turn_message(first).sent_at + 70)
        assert scene.en("hand-timed-out") in hand(first).text
        await scene.wait(20)
        assert scene.en("hand-missed") in hand(first).text


async def test_an_options_toast_names_its_new_value(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1)
        scene.telegram.faults.append(lambda call: Delay(5) if "edit" in call.method else None)
        tap = await scene.tap(anna, table_message(group), "option:1:hints:0")
        assert tap.text == "✓ 💡 Hints: off"


# Screens show people and groups as they are today


async def test_the_ladder_has_todays_names_and_members_shared_places_and_the_askers_row(database):
    async with Scene(database, rate_group=0) as scene:
        group, people = await scene.family(len(NAMES))
        for name in ("Kira", "Lev"):
            people.append(scene.telegram.add_user(name, "en"))
            people[-1].join(group)
        mus = (40, 40.001, *range(39, 29, -1))
        async with scene.store().writing() as tx:
            ratings = [Rating(p.id, p.name, mu, games=1) for p, mu in zip(people, mus, strict=True)]
            await tx.standings.save_ratings(group.id, "pearls", ratings)
            await tx.members.add(group.id, [person.id for person in people])

        async def top(person):
            await scene.say(person, group, "/top")
            return [row.split(" · ")[0] for row in group.last.text.splitlines() if " · " in row]

        people[2].rename("Clarissa")
        assert (await top(people[2]))[:3] == ["1. Boris", "1. Anna", "3. Clarissa"]
        assert (await top(people[10]))[9:] == ["10. Jan", "11. Kira"]
        people[1].leave(group)
        assert (await top(people[0]))[:2] == ["1. Anna", "2. Clarissa"]
        people[1].join(group)
        assert "1. Boris" in await top(people[0])


async def test_a_new_name_or_title_reaches_a_running_game(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        first.rename("Zoya")
        await scene.move([first])
        assert "Zoya" in table_message(group).text
        group.rename("Cousins")
        await scene.settle()
        assert "Cousins" in hand(second).text


async def test_two_groups_of_one_title_are_told_apart_the_same_way_each_time(database):
    async with Scene(database) as scene:
        one, (anna,) = await scene.family(1)
        other = scene.telegram.add_group("Family", [anna])
        anna.add_bot(other)
        headings = []
        for group in (one, other, other, one):
            for command in ("/newgame pearls", "/addbot easy", "/begin"):
                await scene.say(anna, group, command)
            headings.append("Family (2)" in hand(anna).text)
            await scene.insist(anna, group, "/endgame")
        assert headings == [False, True, True, False]


async def test_a_name_is_text_and_whole_and_no_marker(database):
    family = "👨‍👩‍👧‍👦"
    async with Scene(database) as scene:
        group, people = await scene.family(3)
        for person, name in zip(people, ("casino.com", f"{family} Ivanovs", "▶️ Eve"), strict=True):
            person.rename(name)
            await scene.say(person, group, "/join" if person is not people[0] else "/newgame 12")
        lobby = table_message(group)
        assert "casino.com" in lobby.text
        assert "url" not in [entity["type"] for entity in lobby.entities]
        assert f"{family} Ivanovs" in lobby.text
        assert "\nEve" in lobby.text


async def test_games_of_one_day_differ_in_the_history(database):
    async with Scene(database, pace=0) as scene:
        _, (anna,) = await scene.family(1)
        for _ in range(3):
            await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
            await scene.move([anna], 3)
            await scene.insist(anna, anna.dm, "/endgame")
            await scene.wait(MINUTE)
        await scene.say(anna, anna.dm, "/history")
        labels = {button.text for button in anna.dm.last.buttons}
        assert len(labels) == 3
        assert all(label.endswith("🤖 Button") for label in labels)


# An answer goes where it was asked


@pytest.mark.parametrize("by_command", [True, False])
async def test_tables_move_to_the_main_chat_when_topics_are_switched_off(database, by_command):
    async with Scene(database, turn_seconds=0) as scene:
        group, people = await scene.family(2, forum=True)
        for person in people:
            thread = group.add_topic(person.name)
            for command in ("/newgame pearls", "/addbot easy", "/begin"):
                await scene.say(person, group, command, thread=thread)
        group.switch_topics_off()
        before = table_message(group)
        if by_command:
            await scene.say(people[0], group, "/table")
        else:
            await scene.wait(4 * MINUTE)  # after which a move sends the table anew
            await scene.move(people[:1])
        assert group.last is not before
        assert group.last in with_button(group, "hand:")
        tables = [table for table, _ in await scene.games()]
        assert [(t.thread_id, t.number, t.cut_off) for t in tables] == [
            (0, 1, False),
            (0, 2, False),
        ]


async def test_a_command_in_a_topic_of_a_private_chat_is_answered_in_it(database):
    async with Scene(database) as scene:
        scene.telegram.private_topics = True
        _, (first, second) = await scene.pearls()
        thread = second.dm.add_topic("Cards")
        for command in ("/help", "/hand"):
            await scene.say(second, second.dm, command, thread=thread)
            assert (second.dm.last.from_bot, second.dm.last.thread) == (True, thread)
        second.dm.delete_topic(thread)
        await scene.tap(first, *a_move(first))
        assert turn_message(second).thread is None


# A pause is a pause, and rights are rights


async def test_resume_rings_whoever_is_to_move(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        await scene.say(second, group, "/pause")
        paused = turn_message(first)
        await scene.say(second, group, "/resume")
        assert not (await scene.table()).paused
        assert paused.deleted
        assert not turn_message(first).silent


async def test_pause_at_two_tables_pauses_the_one_that_is_picked(database):
    async with Scene(database, pace=0) as scene:
        _, (anna, _) = await scene.game("pearls", 2)
        await scene.tap(anna, anna.dm.last, "play:pearls:easy:1")
        await scene.say(anna, anna.dm, "/pause")
        await scene.tap(anna, anna.dm.last, anna.dm.last.button("Family"))
        assert [table.paused for table, _ in await scene.games()] == [True, False]


async def test_a_bystander_neither_cancels_a_question_nor_overrides_an_admin(database):
    async with Scene(database) as scene:
        group, (anna, boris, clara) = await scene.game("pearls", 2, bystanders=1)
        await scene.say(boris, group, "/leave")
        assert (await scene.press(clara, group, "button-close")).text == scene.en("not-your-button")
        await scene.say(anna, group, "/settings")
        tap = await scene.press(clara, group, "button-done")
        assert tap.text == scene.en("settings-for-admins")

        for person, language in ((clara, "ru"), (anna, "en"), (clara, "ru")):
            await scene.say(person, group, f"/language {language}")
        assert group.last.text == scene.en("language-set-by-admin")


async def test_an_admin_with_no_seat_begins(database):
    async with Scene(database) as scene:
        group, (*_, clara) = await scene.lobby("pearls", 2, bystanders=1)
        tap = await scene.press(clara, group, "button-begin")
        assert tap.text == scene.en("refused-not-seated")
        group.promote(clara)
        await scene.press(clara, group, "button-begin")
        assert (await scene.table_in(group)).phase is Phase.PLAYING


async def test_kick_leaves_out_the_asker_asks_first_and_tells_whoever_goes(database):
    async with Scene(database) as scene:
        group, (anna, boris, clara) = await scene.lobby("pearls", 3)
        await scene.insist(anna, group, "/kick Nobody")
        menu = group.last
        assert scene.en("refused-no-such-player") in menu.text
        assert [button.text for button in menu.buttons] == ["Boris", "Clara", "Cancel"]
        await scene.tap(anna, menu, menu.button("Boris"))
        assert await scene.seated(group) == ["Anna", "Boris", "Clara"]
        await scene.press(anna, group, "button-really-remove")
        assert scene.en("refused-barred") in boris.dm.last.text

        await scene.say(anna, group, "/begin")
        await scene.press(clara, clara.dm, "button-more")
        await scene.insist(anna, group, "/kick Clara")
        assert (await scene.player(clara)).presence is Presence.REMOVED
        assert not with_button(clara.dm, "pause:", "leave:", "more:")
