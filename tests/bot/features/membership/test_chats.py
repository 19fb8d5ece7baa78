"""Chats as they really are: upgraded, split into topics, tidied up, closed to the bot."""

import pytest

from table.model import Ending, Phase
from tests.support.evening import table_message, turn_message, with_button
from tests.support.scenes import MINUTE, Scene, hand, said, shows_turn_of


@pytest.mark.parametrize("announce", [True, False], ids=["service message", "error"])
async def test_a_group_becomes_a_supergroup_in_mid_game(database, announce):
    async with Scene(database, pictures=True, validate=True) as scene:
        group, (anna, boris) = await scene.lobby("pearls", 2)
        await scene.unfold_options(anna, group)
        await scene.tap(anna, table_message(group), table_message(group).button("⏱"))
        await scene.tap(anna, table_message(group), table_message(group).button("Русский"))
        await scene.say(anna, group, "/begin")
        old_id, since = group.id, len(scene.calls)

        group.upgrade(announce=announce)
        await scene.move([anna, boris])  # the group is owed an edit, and nothing else
        [table] = said(group, "")
        assert shows_turn_of(table, scene.mover([anna, boris]))
        assert (await scene.table()).chat_id == group.id
        assert len(scene.attempts(old_id, since)) <= 2
        assert await scene.pending() == []

        await scene.insist(anna, group, "/endgame")
        await scene.say(boris, group, "/newgame pearls")
        assert scene.words("ru", "option-clock-about", time="1 мин") in table_message(group).text
        assert await scene.rows("SELECT id FROM tables WHERE chat_id = ?", old_id) == []


async def test_a_groups_results_move_with_it(database):
    async with Scene(database) as scene:
        group, (anna, _) = await scene.game("pearls", 2)
        await scene.skip_to_result(group)
        await scene.say(anna, group, "/top")
        before = group.last.text
        assert "Anna" in before

        group.upgrade()
        await scene.settle()
        await scene.say(anna, group, "/top")
        assert group.last.text == before


async def test_a_button_from_before_the_upgrade_touches_no_message_of_the_supergroup(database):
    async with Scene(database) as scene:
        group, (anna, _) = await scene.game("pearls", 2)
        await scene.say(anna, group, "/kick")
        menu = group.last
        group.upgrade()
        await scene.settle()
        since = len(scene.calls)

        await scene.tap(anna, menu, menu.button("Cancel"))
        assert not scene.attempts(group.id, since)


async def test_each_topic_of_a_forum_has_its_own_table(database):
    async with Scene(database, validate=True) as scene:
        group, (anna, boris) = await scene.family(2, forum=True)
        topics = [group.add_topic(name) for name in ("Cards", "More cards")]
        since = len(group.messages)
        for topic, host in zip(topics, (anna, boris), strict=True):
            for command in ("/newgame pearls", "/addbot easy", "/begin", "/newgame", "/help"):
                await scene.say(host, group, command, thread=topic)
        await scene.move([anna])
        await scene.move([boris])
        for topic, here, there in zip(topics, ("Anna", "Boris"), ("Boris", "Anna"), strict=True):
            assert here in table_message(group, topic).text
            assert there not in table_message(group, topic).text

        running = said(group, "already playing")[0]
        anna.delete(running)
        await scene.tap(anna, running, "leave:1")
        assert (group.last.text, group.last.thread) == (scene.en("stopped-deserted"), topics[0])
        assert [table.live for table, _ in await scene.games()] == [False, True]
        assert {call.params.get("message_thread_id") for call in sent(scene, group)[1:]} == {
            *topics
        }
        assert all(message.thread for message in group.messages[since:])


def sent(scene, group):
    return [call for call in scene.sent_to(group) if call.method.startswith("send")]


async def test_a_thread_of_replies_is_not_a_topic(database):
    async with Scene(database) as scene:
        group, (_, boris) = await scene.lobby("pearls", 1, bystanders=1, supergroup=True)
        await scene.say(boris, group, "/join", reply_to=table_message(group))
        assert await scene.seated(group) == ["Anna", "Boris"]


@pytest.mark.parametrize("pictures", [False, True])
async def test_deleted_messages_are_sent_again_at_the_next_change(database, pictures):
    async with Scene(database, pictures=pictures) as scene:
        group, (first, second, third) = await scene.pearls(3)
        for message in (table_message(group), hand(second), hand(third)):
            first.delete(message)
        await scene.move([first])
        assert shows_turn_of(table_message(group), second)
        assert bool(table_message(group).photo) == pictures
        assert turn_message(second)
        assert shows_turn_of(hand(third), second)


async def test_table_and_hand_come_again_at_the_bottom_when_asked_for(database):
    async with Scene(database) as scene:
        group, (first, _) = await scene.pearls()
        old = [table_message(group), hand(first)]
        await scene.say(first, group, "/hand")
        await scene.say(first, group, "/table")
        assert all(message.deleted for message in old)
        assert (group.last, first.dm.last) == (table_message(group), turn_message(first))


CLOSINGS = {
    "removed": (lambda g, _: g.owner.remove_bot(g), lambda g, _: g.owner.add_bot(g)),
    "muted": (lambda g, _: g.mute_bot(), lambda g, _: g.mute_bot(False)),
    "muted with everyone": (
        lambda g, _: setattr(g, "muted", True),
        lambda g, topic: (setattr(g, "muted", False), g.owner.say(g, "/table", topic)),
    ),
    "topic closed": (lambda g, topic: g.close_topic(topic), lambda g, t: g.reopen_topic(t)),
    "topic deleted": (lambda g, topic: g.delete_topic(topic), None),
    "group deleted": (lambda g, _: setattr(g, "deleted", True), None),
}


async def game_in_a_topic(scene):
    group, people = await scene.family(2, forum=True)
    topic = group.add_topic("Cards")
    for person, command in zip(people * 2, ("/newgame pearls", "/join", "/begin"), strict=False):
        await scene.say(person, group, command, thread=topic)
    return group, topic, people


@pytest.mark.parametrize("how", CLOSINGS)
async def test_a_game_goes_on_in_private_while_the_bot_cannot_write_in_the_group(database, how):
    close, reopen = CLOSINGS[how]
    async with Scene(database) as scene:
        group, topic, people = await game_in_a_topic(scene)
        await scene.move(people)
        close(group, topic)
        await scene.wait(3 * MINUTE)  # after one more move, the table is due at the bottom
        await scene.move(people)
        for person in people:
            assert scene.en("status-cut-off") in hand(person).text
        await scene.press(people[0], people[0].dm, "button-more")
        tap = await scene.press(people[0], people[0].dm, "button-table")
        assert tap.text == scene.en("status-cut-off")

        since = len(scene.calls)
        await scene.move(people, times=2)
        assert not scene.attempts(group.id, since)
        assert await scene.pending() == []

        if reopen:
            reopen(group, topic)
            await scene.settle()
            assert shows_turn_of(table_message(group, topic), scene.mover(people))
            assert len(with_button(group, "hand:")) == 1
            assert not said(people[1].dm, scene.en("status-cut-off"))


async def test_a_command_that_is_refused_brings_the_table_back_too(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        group.muted = True  # with the whole group, of which the bot is not told
        await scene.move(people)
        group.muted = False
        await scene.say(people[0], group, "/join")
        assert said(group, scene.en("refused-already-seated"))
        assert shows_turn_of(table_message(group), scene.mover(people))
        assert not said(people[0].dm, scene.en("status-cut-off"))


async def test_reopening_one_topic_does_not_disturb_the_table_of_another(database):
    async with Scene(database) as scene:
        group, topic, people = await game_in_a_topic(scene)
        other = group.add_topic("Recipes")
        group.close_topic(other)
        group.delete_topic(topic)
        await scene.move(people)

        since = len(scene.calls)
        group.reopen_topic(other)
        await scene.settle()
        assert not scene.calls[since:]


async def test_the_players_finish_in_private_after_the_bot_is_removed(database):
    async with Scene(database, turn_seconds=0) as scene:
        group, people = await scene.game("pearls", 2)
        people[0].remove_bot(group)
        await scene.settle()
        since = len(scene.calls)
        while scene.mover(people):
            await scene.move(people)
        assert (await scene.table()).phase is Phase.FINISHED
        assert all("🏆" in person.dm.last.text for person in people)
        assert not scene.attempts(group.id, since)


async def test_a_lobby_closes_when_the_bot_is_removed_and_its_players_are_told(database):
    async with Scene(database) as scene:
        group, people = await scene.lobby("pearls", 2)
        people[0].remove_bot(group)
        await scene.settle()
        assert all(len(said(person.dm, scene.en("lobby-cut-off"))) == 1 for person in people)
        assert (await scene.table_in(group)).stop.ending is Ending.CUT_OFF


async def test_a_call_for_a_new_game_shows_the_running_one_and_how_to_end_it(database):
    async with Scene(database) as scene:
        group, (anna, boris) = await scene.game("pearls", 2)
        before = await scene.table()
        asked = await scene.say(boris, group, "/newgame 12")
        table, reply = group.messages[group.messages.index(asked) + 1 :]
        assert table is table_message(group)
        assert reply.text == scene.en("running-game")
        assert await scene.table() == before

        for key in ("button-end", "button-really-end"):
            await scene.press(anna, group, key)
        await scene.say(boris, group, "/newgame 12")
        assert await scene.seated(group) == ["Boris"]


async def test_only_commands_meant_for_this_bot_are_obeyed(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1)
        group.promote_bot()  # so that it hears everything
        await scene.settle()
        since = len(scene.calls)
        for text in ("/newgame@OtherBot", "/weather", "send /newgame"):
            message = anna.say(group, text)
        anna.edit(message, "/newgame")
        await scene.settle()
        assert not scene.calls[since:]

        await scene.say(anna, group, "/NewGame@igrotekabot  Pearls ")
        assert await scene.seated(group) == ["Anna"]
