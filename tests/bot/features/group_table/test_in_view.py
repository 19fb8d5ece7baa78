"""The table is pinned, or follows the talk down the chat."""

import asyncio
from itertools import pairwise

import pytest

from bot.framework.courier.in_view import FIRST_STAY, LONGEST_STAY, SHORTEST_STAY, next_stay
from tests.support.evening import Evening, move_buttons, table_message, turn_message, with_button
from tests.support.group_hands import on_a_real_network, play_in_the_group, tap_my_hand


async def play_slowly(evening, group, people, turns, talk=lambda turn: 0):
    """A tap every 10 s. Gives how many messages lie below the table just before each."""
    below = []
    for turn in range(turns):
        await asyncio.sleep(5)
        for _ in range(talk(turn)):
            people[0].say(group, "and then I said")
        await asyncio.sleep(5)
        below.append(len(group.messages) - 1 - group.messages.index(table_message(group)))
        assert len(with_button(group, "hand:")) == 1
        person = evening.mover(people)
        person.tap(hand := turn_message(person), move_buttons(hand)[0])
    return below


def new_messages(evening, group, since):
    sends = [call for call in evening.sent_to(group, since) if call.method.startswith("send")]
    assert all(call.params["disable_notification"] for call in sends)
    return [call.at for call in sends]


def pins(evening):
    return [call for call in evening.calls if call.method == "pinChatMessage"]


async def test_it_follows_the_talk_in_a_supergroup(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("twelve-days", 4, supergroup=True)
        since = len(evening.calls)
        below = await play_slowly(evening, group, people, 50, talk=lambda turn: 1)
        assert sum(count < 6 for count in below) >= 0.9 * len(below)
        assert len(new_messages(evening, group, since)) <= 50 / 4
        assert not pins(evening)


async def test_in_silence_it_comes_at_most_once_in_five_minutes(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("twelve-days", 4, supergroup=True)
        since = len(evening.calls)
        await play_slowly(evening, group, people, 20)
        await evening.restart()
        await play_slowly(evening, group, people, 25)
        first, second = new_messages(evening, group, since)
        assert second - first >= 300


async def test_in_a_basic_group_it_moves_each_round_but_not_twice_a_minute(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("twelve-days", 3)
        since = len(evening.calls)
        await play_slowly(evening, group, people, 20)
        moved_at = new_messages(evening, group, since)
        assert len(moved_at) == 2
        assert all(later - earlier >= 60 for earlier, later in pairwise(moved_at))


async def test_one_long_turn_does_not_move_it_in_a_basic_group(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("pearls", 3)
        table = table_message(group)
        await evening.wait(100)
        await evening.move(people)
        assert table_message(group) is table


@pytest.mark.parametrize("supergroup", [False, True])
async def test_it_is_pinned_once_and_unpinned_at_the_end(database, supergroup):
    async with Evening(database) as evening:
        group, people = await evening.lobby("twelve-days", 3, supergroup=supergroup)
        group.promote_bot()
        people[0].pin(own := people[0].say(group, "Dinner at eight"))
        await evening.press(people[0], group, "button-begin")
        table = table_message(group)
        await play_slowly(evening, group, people, 8, talk=lambda turn: 2)
        await evening.restart()
        people[0].pin(later := people[0].say(group, "No, at nine"))
        assert group.pinned == [own, table, later]
        await evening.insist(people[0], group, "/endgame")
        assert group.pinned == [own, later]
        [pin] = pins(evening)
        assert pin.params["disable_notification"]


async def test_it_is_pinned_once_the_bot_may_and_again_if_it_is_asked_for(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.lobby("twelve-days", 3, supergroup=True)
        group.promote_bot(may_pin=False)
        await evening.press(people[0], group, "button-begin")
        assert not pins(evening)
        group.promote_bot()
        await play_slowly(evening, group, people, 6)
        assert group.pinned == [first := table_message(group)]
        await evening.say(people[1], group, "/table")
        assert group.pinned == [table_message(group)] != [first]
        group.demote_bot()
        await evening.insist(people[0], group, "/endgame")
        assert not (await evening.table()).live
        assert await evening.rows("SELECT kind FROM messages WHERE due_at IS NOT NULL") == []


def test_the_stay_is_the_time_that_four_messages_take():
    assert next_stay(6, 90) == 60
    assert next_stay(100, 40) == SHORTEST_STAY
    assert next_stay(0, 40) == next_stay(1, 300) == LONGEST_STAY
    assert next_stay(0, 5) == FIRST_STAY


@pytest.mark.parametrize("admin", [False, True])
async def test_four_hands_quick_moves_and_talk_break_no_limit(database, admin):
    async def chatter():
        while True:
            await asyncio.sleep(10)
            people[0].say(group, "and then I said")

    async with Evening(database, validate=False) as evening:
        group, people = await evening.lobby("twelve-days", 4, supergroup=True)
        if admin:
            group.promote_bot()
        await evening.press(people[0], group, "button-begin")
        for person in people:
            tap_my_hand(person, group)
        await evening.settle()
        on_a_real_network(evening)
        first, talk = table_message(group), asyncio.create_task(chatter())
        await play_in_the_group(evening, group, people, (3, 3), moves=35, patience=2)
        talk.cancel()
        await evening.settle()
        assert with_button(group, "hand:") == [table_message(group)]
        assert group.pinned == [first] if admin else first.deleted
        assert not evening.floods()
