"""Playing from a hand in the group, and what the private chat does meanwhile."""

import asyncio
from itertools import pairwise

import pytest

from games.catalogue import GAMES
from playground.faults import Fail, once
from tests.support.evening import (
    DOUBLE_TAP_GUARD,
    NO_LIMITS,
    Evening,
    move_buttons,
    result_messages,
    table_message,
    turn_message,
)
from tests.support.group_hands import hand_in, on_a_real_network, play_in_the_group, tap_my_hand


async def with_hands(evening, game="pearls", size=2, **kind):
    """The player to move comes first."""
    group, people = await evening.game(game, size, **kind)
    for person in people[:size]:
        tap_my_hand(person, group)
    await evening.settle()
    mover = evening.mover(people)
    return group, sorted(people, key=lambda person: person is not mover)


async def move_in_the_group(evening, group, person):
    while True:
        hand = hand_in(group, person)
        button = move_buttons(hand)[0]
        await evening.tap(person, hand, button)
        if button.data.startswith("m:"):
            return


async def after_a_round(evening):
    """Both have used their hand in the group, and the first one's turn has just come again."""
    group, people = await with_hands(evening)
    for person in people:
        await move_in_the_group(evening, group, person)
    return group, people


def rings(evening, person, since=0):
    sent = (call for call in evening.sent_to(person.dm, since) if call.method.startswith("send"))
    return [call for call in sent if not call.params["disable_notification"]]


async def test_my_hand_shows_its_owner_the_picture_and_buttons_of_their_private_one(database):
    async with Evening(database) as evening:
        group, (mover, other, bystander) = await with_hands(evening, bystanders=1)
        hand, private = hand_in(group, mover), turn_message(mover)
        assert hand.photo.content == private.photo.content
        assert move_buttons(hand) == move_buttons(private)
        assert not move_buttons(hand_in(group, other))
        assert hand_in(group, other).photo.content == other.dm.last.photo.content
        refused = tap_my_hand(bystander, group)
        await evening.settle()
        assert (refused.text, refused.alert) == (evening.words("en", "watch-instead"), False)
        assert group.seen_by(bystander) == group.messages
        await evening.say(group.owner, group, "/endgame")
        await evening.tap(group.owner, group.last, group.last.buttons[0])
        assert not group.ephemeral


@pytest.mark.parametrize("game", GAMES)
async def test_four_players_finish_with_no_change_of_chat(database, game):
    async with Evening(database, validate=False, **NO_LIMITS) as evening:
        group, people = await with_hands(evening, game, 4)
        since = len(evening.calls)
        play = await play_in_the_group(evening, group, people, gap=(1, 2), moves=20)
        await evening.skip_ahead(people)
        rest = await play_in_the_group(evening, group, people, gap=(1, 2))
        assert result_messages(group) and play.moves + rest.moves > 20
        assert all(len(rings(evening, person, since)) <= 1 for person in people)


async def test_until_it_is_used_my_hand_also_peeks_and_the_private_hand_rings(database):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("pearls", 2)
        mover = evening.mover(people)
        mover.shows_ephemeral = False
        for _ in range(2):
            old, tap = turn_message(mover), tap_my_hand(mover, group)
            await evening.settle()
            assert tap.alert and tap.text.startswith("Your hand")
            assert old.deleted and turn_message(mover).silent
            since = len(evening.calls)
            while evening.mover(people) is mover:
                await evening.move(people)
            while evening.mover(people) is not mover:
                await evening.move(people)
            assert len(rings(evening, mover, since)) == 1


async def test_once_used_the_private_hand_is_kept_true_and_rings_only_if_they_dawdle(database):
    async with Evening(database, validate=False) as evening:
        group, (first, second) = await after_a_round(evening)
        assert len(rings(evening, first)) == 1
        assert move_buttons(turn_message(first)) == move_buttons(hand_in(group, first))
        await evening.restart()
        await evening.wait(20)
        assert len(rings(evening, first)) == 2

        since, tap = len(evening.calls), tap_my_hand(first, group)
        await evening.settle()
        assert (tap.text, len(group.only_for(first))) == ("", 1)
        await move_in_the_group(evening, group, first)
        await move_in_the_group(evening, group, second)
        await move_in_the_group(evening, group, first)
        await evening.wait(30)
        assert not rings(evening, first, since)


async def test_whoever_goes_back_to_the_private_chat_is_rung_at_once_again(database):
    async with Evening(database, validate=False) as evening:
        group, (first, second) = await after_a_round(evening)
        while turn_message(first):
            await evening.move([first])
        since = len(evening.calls)
        await move_in_the_group(evening, group, second)
        assert len(rings(evening, first, since)) == 1


async def test_the_private_chat_carries_a_turn_that_the_group_cannot(database):
    async with Evening(database, validate=False) as evening:
        group, (first, second) = await after_a_round(evening)
        evening.telegram.faults.append(
            lambda call: Fail(429, retry_after=100) if call.chat_id == group.id else None
        )
        since, hand = len(evening.calls), hand_in(group, first)
        tap = first.tap(hand, next(b for b in move_buttons(hand) if b.data.startswith("m:")))
        await evening.wait(30)
        [ring] = rings(evening, second, since)
        assert ring.at - tap.made_at < 5


async def test_a_waiting_hand_is_not_redrawn(database):
    async with Evening(database, validate=False) as evening:
        group, people = await with_hands(evening, size=3)
        edits = {person: hand_in(group, person).edits for person in people}
        await move_in_the_group(evening, group, people[0])
        [waiting] = [p for p in people[1:] if not move_buttons(hand_in(group, p))]
        assert hand_in(group, waiting).edits == edits[waiting]
        assert hand_in(group, waiting).text == evening.words("en", "hand-waiting")
        assert not move_buttons(hand_in(group, people[0]))


async def test_a_tap_on_a_hand_that_missed_an_edit_mends_it(database):
    async with Evening(database, validate=False) as evening:
        group, (first, _) = await with_hands(evening)
        hand = hand_in(group, first)
        button = next(b for b in move_buttons(hand) if b.data.startswith("m:"))
        evening.telegram.ephemeral.loss = 1
        await evening.tap(first, hand, button)
        evening.telegram.ephemeral.loss = 0
        assert move_buttons(hand)
        refused = await evening.tap(first, hand, button)
        assert refused.text and not refused.alert and not move_buttons(hand)


async def test_a_double_tap_on_a_hand_in_the_group_counts_once(database):
    async with Evening(database, validate=False, environment=DOUBLE_TAP_GUARD) as evening:
        group, (first, _) = await with_hands(evening)
        hand = hand_in(group, first)
        button = next(b for b in move_buttons(hand) if b.data.startswith("m:"))
        first.tap(hand, button)
        await asyncio.sleep(0.3)
        second_half = await evening.tap(first, hand, hand.buttons[0].data or button)
        assert second_half.text == evening.words("en", "double-tap")


async def test_a_move_every_three_seconds_breaks_no_limit_and_the_table_keeps_up(database):
    async with Evening(database, validate=False) as evening:
        group, people = await with_hands(evening, "twelve-days", 4)
        on_a_real_network(evening)
        since = len(evening.calls)
        for _ in range(2):
            play = await play_in_the_group(evening, group, people, (3, 3), moves=25, patience=2)
            assert play.in_private and max(play.first_buttons) < 5
            await evening.crash()
            await evening.start()
        public = [c.at for c in evening.sent_to(group, since) if "Ephemeral" not in c.method]
        assert max(b - a for a, b in pairwise(public)) < 45
        assert not evening.floods()


async def test_a_private_hand_leads_back_to_a_supergroup(database):
    async with Evening(database, validate=False) as evening:
        group, (mover, other) = await with_hands(evening, supergroup=True)
        link = f"https://t.me/c/{str(group.id).removeprefix('-100')}/{table_message(group).id}"
        assert other.dm.last.button("Back to the group").url == link
        assert link in [entity.get("url") for entity in turn_message(mover).entities]


@pytest.mark.parametrize("method", ["sendPhoto", "editEphemeralMessageMedia"])
async def test_a_refused_picture_costs_no_turn(database, method):
    async with Evening(database, validate=False) as evening:
        group, people = await evening.game("pearls", 2)
        mover, refusal = evening.mover(people), Fail(400, "Bad Request: IMAGE_PROCESS_FAILED")
        evening.telegram.faults.append(once(refusal, method, group.id))
        tap_my_hand(mover, group)
        await evening.settle()
        hand = hand_in(group, mover)
        assert move_buttons(hand)
        assert ("Your hand" in hand.text) == (method != "sendPhoto")


async def test_in_a_topic_it_follows_its_owners_language_and_settings(database):
    async with Evening(database) as evening:
        group, people = await evening.family(2, forum=True)
        topic = group.add_topic("Cards")
        for person, command in zip(
            people * 2, ("/newgame pearls", "/join", "/begin"), strict=False
        ):
            await evening.say(person, group, command, thread=topic)
        mover = evening.mover(people)
        mover.language = "ru"
        await evening.say(mover, mover.dm, "/settings")
        await evening.tap(mover, mover.dm.last, mover.dm.last.button("Картинки"))
        tap_my_hand(mover, group, table_message(group, topic))
        await evening.settle()
        hand = hand_in(group, mover)
        assert (hand.thread, hand.photo) == (topic, None) and "Ваши карты" in hand.text
        hint = await evening.tap(mover, hand, hand.button("Подсказка"))
        assert hint.text in hand.text
        await evening.tap(mover, hand, "ask")
        await evening.tap(mover, hand, move_buttons(hand)[0])
        assert evening.words("ru", "confirm-move") in hand.text
        mover.open_link(hand.button("Ещё").url)
        await evening.settle()
        assert evening.words("ru", "table-menu") in mover.dm.last.text
