"""Telegram's refusal of a photo is not an admin's choice, and does not last for ever."""

import asyncio

import pytest

from playground.faults import Delay, once
from tests.support.evening import table_message
from tests.support.scenes import Scene


async def refused_once(scene):
    """A game in a group that has refused a photo, and has allowed them since without a word."""
    group, people = await scene.pearls()
    group.forbid_photos(False)
    await scene.move(people)
    assert not table_message(group).photo
    return group, people


async def test_pictures_come_back_when_the_bots_standing_changes(database):
    async with Scene(database) as scene:
        group, _ = await refused_once(scene)
        group.promote_bot()
        await scene.settle()
        assert table_message(group).photo


async def test_pictures_come_back_when_an_admin_switches_them_on(database):
    async with Scene(database) as scene:
        group, _ = await refused_once(scene)
        await scene.say(group.owner, group, "/settings")
        await scene.press(group.owner, group, "button-pictures", value="off")
        assert table_message(group).photo


@pytest.mark.parametrize("told", [True, False])
async def test_a_bot_that_was_muted_for_a_while_draws_again(database, told):
    async with Scene(database, pictures=True) as scene:
        group, (anna, _) = await scene.lobby("pearls", 2)
        group.muted = True  # with the whole group, of which the bot is not told
        since = len(scene.calls)
        await scene.press(anna, group, "button-begin")
        refused = [c.method for c in scene.calls[since:] if c.chat_id == group.id]
        assert refused == ["sendPhoto", "sendMessage"]

        if told:
            group.mute_bot(False)
            await scene.settle()
        else:
            group.muted = False
            await scene.say(anna, group, "/table")
        assert table_message(group).photo


async def test_an_admins_choice_outlasts_any_change_of_standing(database):
    async with Scene(database, pictures=True) as scene:
        group, people = await scene.pearls()
        await scene.say(group.owner, group, "/settings")
        await scene.press(group.owner, group, "button-pictures", value="on")
        for change in (group.mute_bot, lambda: group.mute_bot(False), group.promote_bot):
            change()
            await scene.move(people)
        assert not table_message(group).photo


async def test_a_closed_topic_does_not_make_the_bot_try_photos_again(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1, forum=True)
        closing, other = group.add_topic("Closing"), group.add_topic("Other")
        group.forbid_photos()
        await scene.say(anna, group, "/rules pearls", thread=other)
        group.close_topic(closing)
        await scene.say(anna, group, "/help", thread=closing)
        assert any(call.description.endswith("TOPIC_CLOSED") for call in scene.calls)

        since = len(scene.calls)
        await scene.say(anna, group, "/rules pearls", thread=other)
        assert [call.method for call in scene.calls[since:]] == ["sendMessage"]


async def test_a_photo_refused_just_as_pictures_are_switched_off_is_sent_as_text(database):
    async with Scene(database) as scene:
        group, (anna,) = await scene.family(1)
        await scene.say(anna, group, "/settings")
        menu = group.last
        group.forbid_photos()
        scene.telegram.faults.append(once(Delay(2), "sendPhoto"))
        anna.say(group, "/rules pearls")
        await asyncio.sleep(1)
        await scene.tap(anna, menu, menu.button(scene.en("button-pictures", value="on")))
        assert group.last.text == scene.en("pearls-rules")
