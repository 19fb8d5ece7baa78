"""Habits of the real Telegram: slow answers, long waits, odd orders and service messages."""

import asyncio
from itertools import pairwise

import pytest

from playground.faults import Delay, Fail, once
from tests.support.evening import move_buttons, table_message, turn_message, with_button
from tests.support.scenes import Scene, a_move, failing, shows_turn_of


def starts_in(chat):
    return [m.text for m in chat.messages if not m.from_bot and m.text.startswith("/start")]


async def test_the_start_that_our_own_link_caused_is_removed(database):
    async with Scene(database) as scene:
        _, (anna, _) = await scene.pearls()
        table = await scene.data("hand:1")
        for payload in (table.replace(":", "_"), "rules_pearls", "more_999", "an-advert"):
            anna.open_link(f"https://t.me/{scene.telegram.username}?start={payload}")
            await scene.settle()
        assert starts_in(anna.dm) == ["/start", "/start an-advert"]


async def test_a_send_that_is_answered_after_11_seconds_rings_once(database, caplog):
    async with Scene(database) as scene:
        _, (first, second) = await scene.pearls()
        scene.telegram.faults.append(once(Delay(11, after=True), chat_id=second.id))
        await scene.move([first])
        await scene.wait(40)
        assert len(with_button(second.dm, "m:")) == 1
        assert "Telegram took 11.0 s to answer send" in caplog.text


async def test_in_a_long_flood_wait_the_toast_names_it_and_the_chat_then_goes_slower(database):
    async with Scene(database, turn_seconds=0) as scene:
        _, (first, _) = await scene.pearls()
        scene.telegram.faults.append(once(Fail(retry_after=200), chat_id=first.id))
        message, button = a_move(first)
        await scene.tap(first, message, button)
        tap = await scene.tap(first, message, button)
        assert tap.text == scene.en("telegram-wait-minutes", count=4)
        await scene.wait(140)
        assert "seconds" in (await scene.tap(first, message, button)).text

        async def gaps():
            since = len(scene.calls)
            for command in ("/help", "/stats", "/language"):
                first.say(first.dm, command)
            await scene.wait(15)
            return {round(b.at - a.at) for a, b in pairwise(scene.sent_to(first.dm, since))}

        await scene.wait(60)
        assert await gaps() == {3}
        await scene.wait(600)
        assert await gaps() == {1}
        assert (await scene.tap(first, message, button)).text == scene.en("refused-stale")


@pytest.mark.parametrize("member_first", [False, True])
async def test_an_upgrade_brings_no_second_hello(database, member_first):
    async with Scene(database) as scene:
        group, (first, _) = await scene.pearls()
        group.upgrade(member_first=member_first)
        await scene.settle()
        assert [m for m in group.messages if m.from_bot] == [table_message(group)]
        assert shows_turn_of(table_message(group), first)


async def test_a_lobby_opened_before_the_upgrade_is_heard_of_takes_the_groups_language(database):
    async with Scene(database) as scene:
        group, _ = await scene.family(1)
        newcomer = scene.telegram.add_user("Боря", "ru")
        newcomer.join(group)
        await scene.settle()
        group.upgrade(announce=False)
        await scene.say(newcomer, group, "/newgame pearls")
        assert table_message(group).button(scene.words("ru", "button-join"))

        group.post(newcomer.to_json(), service={"migrate_from_chat_id": group.old_id})
        await scene.settle()
        assert table_message(group).button(scene.en("button-join"))


async def test_a_new_supergroup_with_a_known_groups_title_is_still_greeted(database):
    async with Scene(database) as scene:
        await scene.family(1)
        namesake, _ = await scene.family(1, supergroup=True)
        assert len([m for m in namesake.messages if m.from_bot]) == 1


async def test_a_restart_writes_only_what_has_changed_in_the_profile(database):
    async with Scene(database, profile=True) as scene:
        await scene.settle()
        texts = dict(scene.telegram.profile.texts)
        scene.telegram.profile.texts["description", "ru"] = "Changed in BotFather"
        since = len(scene.calls)
        await scene.restart()
        writes = [call.method for call in scene.calls[since:] if call.method.startswith("setMy")]
        assert writes == ["setMyDescription"]
        assert scene.telegram.profile.texts == texts


async def test_a_newcomer_can_join_though_the_answer_with_the_link_is_refused(database, caplog):
    async with Scene(database) as scene:
        group, (anna,) = await scene.lobby("pearls", 1)
        (newcomer := scene.telegram.add_user("Newcomer")).join(group)
        scene.telegram.faults.append(
            once(Fail(400, "Bad Request: URL_INVALID"), "answerCallbackQuery")
        )
        await scene.press(newcomer, group, "button-join")
        assert "url_invalid" in caplog.text.lower()
        newcomer.open_link(group.last.buttons[0].url)
        await scene.settle()
        assert await scene.seated(group) == [anna.name, newcomer.name]


async def test_a_download_that_is_refused_is_told(database):
    async with Scene(database) as scene:
        group, (anna, _) = await scene.pearls()
        await scene.skip_to_result(group)
        refusal = Fail(400, "Bad Request: not enough rights to send documents to the chat")
        scene.telegram.faults.append(failing(refusal, lambda call: call.method == "sendDocument"))
        await scene.tap(anna, anna.dm.last, "record:1")
        assert anna.dm.last.text == scene.en("file-refused")
        assert not await scene.pending()


async def test_a_pin_in_private_gets_no_answer(database):
    async with Scene(database) as scene:
        _, (anna,) = await scene.family(1)
        since = len(scene.calls)
        anna.pin(anna.dm.last)
        anna.allow_writing()
        await scene.settle()
        assert not scene.calls[since:]


@pytest.mark.parametrize(
    "reason", ["message media can't be edited", "message not found", "message was deleted"]
)
async def test_a_message_that_cannot_be_edited_is_sent_afresh(database, reason):
    async with Scene(database) as scene:
        group, (first, second) = await scene.pearls()
        old = table_message(group)
        scene.telegram.faults.append(once(Fail(400, f"Bad Request: {reason}"), chat_id=group.id))
        await scene.move([first])
        assert table_message(group) is not old
        assert shows_turn_of(table_message(group), second)


async def test_time_spent_waiting_for_a_menu_goes_back_on_the_clock(database):
    async with Scene(database, turn_seconds=60) as scene:
        _, people = await scene.pearls()
        while not with_button(scene.mover(people).dm, "c:"):
            await scene.move(people)
        mover = scene.mover(people)
        message = turn_message(mover)
        await asyncio.sleep(10)  # with the wait for the chats to settle, 15 s of the turn are gone
        scene.telegram.faults.append(once(Fail(retry_after=100), chat_id=mover.id))
        mover.tap(message, next(b for b in move_buttons(message) if b.data.startswith("c:")))
        await asyncio.sleep(100 + 35)
        assert (await scene.player(mover)).misses == 0
        await asyncio.sleep(25)
        assert (await scene.player(mover)).misses == 1
