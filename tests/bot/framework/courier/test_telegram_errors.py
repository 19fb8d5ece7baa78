"""Each of Telegram's errors has a deliberate outcome."""

import asyncio
from itertools import pairwise

import pytest

from bot.framework.api import WRITE_TIMEOUT
from bot.framework.errors import FatalError
from playground.faults import BadGateway, Fail, Hang, Reset, once
from tests.support.evening import table_message, turn_message, with_button
from tests.support.scenes import DAY, MINUTE, Scene, a_move, failing, hand, said, shows_turn_of


def bad(reason):
    return Fail(400, f"Bad Request: {reason}")


def forbidden(reason):
    return Fail(403, f"Forbidden: {reason}")


def in_chat(chat):
    return lambda call: call.chat_id == chat.id


async def test_passing_faults_are_retried_and_a_doubled_message_is_harmless(database):
    faults = [Fail(500), Fail(504), Fail(429, retry_after=7)]
    faults += [kind(after) for kind in (BadGateway, Reset, Hang) for after in (False, True)]
    async with Scene(database, turn_seconds=0, validate=True) as scene:
        group, people = await scene.pearls()
        for fault in faults:
            mover, follower = people
            turn = await scene.turn()
            scene.telegram.faults += [once(fault, chat_id=c.id) for c in (group, *people)]
            # Of two copies of a message, this is the one that the bot does not know of.
            message = with_button(mover.dm, await scene.data(f"m:1:{turn}:"))[0]
            mover.tap(message, message.buttons[0])
            await scene.wait(WRITE_TIMEOUT + 2)

            assert await scene.turn() == turn + 1, fault
            copies = with_button(follower.dm, await scene.data(f"m:1:{turn + 1}:"))
            assert len(copies) == 1 + getattr(fault, "after", False), fault
            assert shows_turn_of(hand(mover), follower)
            assert shows_turn_of(table_message(group), follower)
            people.reverse()


async def test_retries_grow_further_apart_up_to_half_a_minute(database):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        scene.telegram.faults.append(failing(BadGateway(), in_chat(group)))
        since = len(scene.calls)
        first.tap(*a_move(first))
        await asyncio.sleep(3 * MINUTE)
        gaps = [round(b.at - a.at) for a, b in pairwise(scene.attempts(group.id, since))]
        assert gaps == sorted(gaps)
        assert (gaps[0], gaps[-2:]) == (3, [30, 30])

        scene.telegram.faults.clear()
        await scene.wait(30)
        assert shows_turn_of(table_message(group), second)


async def test_one_message_that_always_fails_holds_no_other_up(database):
    async with Scene(database, pictures=True) as scene:
        group, (anna, _) = await scene.lobby("pearls", 2)
        scene.telegram.faults.append(failing(Fail(500), lambda call: call.method == "sendPhoto"))
        anna.say(group, "/begin")
        await asyncio.sleep(5)
        anna.say(group, "/pause")
        await asyncio.sleep(MINUTE)
        assert scene.en("status-paused") in [message.text for message in group.messages]


async def test_an_edit_that_changes_nothing_counts_as_delivered(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        scene.telegram.faults.append(once(Reset(after=True), chat_id=group.id))
        since = len(scene.calls)
        await scene.move(people)
        _, again = scene.attempts(group.id, since)
        assert "message is not modified" in again.description
        assert await scene.pending() == []


@pytest.mark.parametrize(
    "reason", ["message to delete not found", "message can't be deleted", "MESSAGE_ID_INVALID"]
)
async def test_a_message_that_cannot_be_deleted_holds_nothing_up(database, reason):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        scene.telegram.faults.append(failing(bad(reason), lambda c: c.method == "deleteMessage"))
        since = len(scene.calls)
        await scene.say(first, group, "/leave")
        await scene.press(first, group, "button-close")
        await scene.move([first])
        assert turn_message(second)
        assert shows_turn_of(table_message(group), second)
        assert [call.method for call in scene.calls[since:]].count("deleteMessage") == 2


async def test_a_hand_too_old_to_delete_stays_and_its_buttons_say_so(database):
    async with Scene(database) as scene:
        _, (first, _) = await scene.pearls()
        old, move = a_move(first)
        await scene.restart(after=2 * DAY)
        await scene.say(first, first.dm, "/hand")
        await scene.move([first])
        assert not old.deleted
        assert (await scene.tap(first, old, move)).text == scene.en("refused-stale")


async def test_a_move_stands_though_it_is_too_late_to_answer_its_tap(database):
    async with Scene(database) as scene:
        _, (first, second) = await scene.pearls()
        await scene.crash()
        tap, since = first.tap(*a_move(first)), len(scene.calls)
        await scene.restart(after=MINUTE)
        [answer] = (call for call in scene.calls[since:] if call.method == "answerCallbackQuery")
        assert "query is too old" in answer.description
        assert not tap.answered
        assert turn_message(second)


@pytest.mark.parametrize(
    "reason",
    [
        "reply markup is too long",
        "can't parse entities: unexpected end tag",
        "message to be replied not found",
        "not enough rights to send documents to the chat",
    ],
)
async def test_a_rejected_message_is_logged_once_and_the_next_change_is_sent(database, reason):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        scene.telegram.faults.append(failing(bad(reason), in_chat(group)))
        since = len(scene.calls)
        await scene.move(people)
        tried = [call.method for call in scene.attempts(group.id, since)]
        assert tried == ["editMessageText", "editMessageText", "sendMessage"]
        assert reason in scene.errors.pop().lower()

        scene.telegram.faults.clear()
        await scene.move(people)
        assert shows_turn_of(table_message(group), people[0])
        assert not (await scene.table()).cut_off


@pytest.mark.parametrize("times", [1, 100])
@pytest.mark.parametrize("guests", [False, True])
async def test_a_hand_whose_picture_is_refused_comes_in_words(database, times, guests):
    async with Scene(database) as scene:
        group, people = await scene.lobby("pearls", 2)
        await scene.say(people[0], group, "/addguest Gosha" if guests else "/table")
        await scene.say(people[0], group, "/begin")
        for _ in range(times):
            scene.telegram.files.refuse_next_picture()
        turn = await scene.turn()
        await scene.move(people, 8)
        assert await scene.turn() >= turn + 2
        assert bool(turn_message(scene.mover(people)).photo) == (times == 1)


@pytest.mark.parametrize(
    "refused",
    [
        lambda call: "<b>" in call.params.get("text", call.params.get("caption", "<b>")),
        lambda call: "style" in str(call.params) or call.method == "sendPhoto",
        lambda call: call.method.startswith("edit"),
    ],
    ids=["markup", "buttons", "edits"],
)
async def test_a_refusal_that_nobody_foresaw_costs_no_turn(database, refused):
    async with Scene(database) as scene:
        _, people = await scene.pearls()

        def fits(call):
            writes = call.method.startswith(("send", "edit"))
            return writes and (call.chat_id or 0) > 0 and refused(call)

        scene.telegram.faults.append(failing(bad("SOMETHING_NEW"), fits))
        turn = await scene.turn()
        await scene.move(people, 6)
        assert await scene.turn() >= turn + 3
        assert any(call.fault for call in scene.calls)
        assert all("something_new" in error.lower() for error in scene.errors)
        scene.errors.clear()


async def test_a_group_that_is_closed_to_the_bot_is_given_up_until_it_speaks(database):
    faults = (
        bad("chat not found"),
        bad("message thread not found"),
        bad("TOPIC_CLOSED"),
        bad("not enough rights to send text messages to the chat"),
        forbidden("bot was kicked from the group chat"),
        forbidden("bot was kicked from the supergroup chat"),
        forbidden("bot is not a member of the group chat"),
        forbidden("the group chat was deleted"),
    )
    async with Scene(database, turn_seconds=0) as scene:
        group, people = await scene.pearls()
        for fault in faults:
            scene.telegram.faults.append(failing(fault, in_chat(group)))
            since = len(scene.calls)
            await scene.move(people, times=2)
            assert len(scene.attempts(group.id, since)) == 1, fault
            assert all(scene.en("status-cut-off") in hand(person).text for person in people)

            scene.telegram.faults.clear()
            await scene.say(people[0], group, "/table")
            assert shows_turn_of(group.last, scene.mover(people)), fault


async def test_a_person_who_is_closed_to_the_bot_has_left_until_they_are_back(database):
    faults = (
        forbidden("bot was blocked by the user"),
        forbidden("user is deactivated"),
        forbidden("bot can't initiate conversation with a user"),
        bad("chat not found"),
    )
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        for fault in faults:
            scene.telegram.faults.append(failing(fault, in_chat(second)))
            since = len(scene.calls)
            await scene.move([first])
            assert len(scene.attempts(second.id, since)) == 1, fault
            assert len(said(group, scene.en("departure", name=second.name))) == 1
            assert turn_message(first)

            scene.telegram.faults.clear()
            await scene.press(second, group, "button-back")
            assert (await scene.player(second)).stays
            assert not said(group, scene.en("departure", name=second.name))


async def test_a_group_that_forbids_photos_gets_text(database):
    async with Scene(database) as scene:
        group, people = await scene.pearls()
        await scene.move(people)
        assert not table_message(group).photo
        assert shows_turn_of(table_message(group), people[1])
        assert [call.method for call in scene.attempts(group.id)].count("sendPhoto") == 1


@pytest.mark.parametrize("method", ["getUpdates", "sendPhoto"])
async def test_a_token_revoked_in_mid_game_stops_the_bot_and_loses_nothing(database, method):
    async with Scene(database) as scene:
        _, (first, second) = await scene.pearls()
        scene.telegram.faults.append(once(Fail(401, "Unauthorized"), method))
        with pytest.raises(FatalError, match="BotFather"):
            await scene.move([first])
        with pytest.raises(FatalError):
            await scene.crash()

        await scene.restart()
        assert turn_message(second)


@pytest.mark.parametrize(
    "reason",
    [
        "terminated by other getUpdates request; make sure that only one bot instance is running",
        "can't use getUpdates method while webhook is active; use deleteWebhook first",
    ],
    ids=["a second copy", "a webhook"],
)
async def test_a_rival_for_the_updates_is_named_and_only_a_newcomer_gives_way(database, reason):
    conflict = Fail(409, f"Conflict: {reason}")
    async with Scene(database) as scene:
        _, (first, second) = await scene.pearls()
        scene.telegram.faults.append(once(conflict, "getUpdates"))
        await scene.move([first, second], times=2)
        assert "a second copy with the same token" in scene.errors.pop()

        await scene.crash()
        scene.telegram.faults.append(failing(conflict, lambda call: call.method == "getUpdates"))
        await scene.start()
        await asyncio.sleep(MINUTE)
        with pytest.raises(FatalError, match="a second copy with the same token"):
            await scene.crash()
        scene.errors.clear()
