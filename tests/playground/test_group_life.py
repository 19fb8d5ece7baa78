"""Ephemeral messages, pins, the Main Mini App, and what else a bot can do or meet in a group."""

import asyncio
from urllib.parse import parse_qs

import pytest
from telegram import InputProfilePhotoStatic
from telegram.error import BadRequest, EndPointNotFound, Forbidden

from playground.errors import Impossible
from tests.playground.scene import family, keyboard, picture


async def tapped(scene):
    await scene.bot.send_message(scene.group.id, "Table", reply_markup=keyboard("hand"))
    return scene.anna.tap(scene.group.last, "hand")


async def whisper(scene, tap=None, **more):
    asked = {"receiver_user_id": scene.anna.id, **more}
    if tap:
        asked["callback_query_id"] = tap.id
    extra = {"ephemeral_message_parameters": asked}
    sent = await scene.bot.send_message(scene.group.id, "Psst", api_kwargs=extra)
    return sent.api_kwargs.get("ephemeral_message_id")


async def call(scene, method, number, receiver=None, **more):
    names = {"receiver_user_id": (receiver or scene.anna).id, "ephemeral_message_id": number}
    return await scene.bot.do_api_request(method, {"chat_id": scene.group.id, **names, **more})


def last_seen(scene):
    return [scene.group.seen_by(person)[-1].text for person in (scene.anna, scene.boris)]


async def test_an_ephemeral_message_is_seen_and_tapped_by_its_receiver_alone():
    async with family() as scene:
        number = await whisper(scene, await tapped(scene))
        assert await call(scene, "editEphemeralMessageText", number, text="Ace") is True
        assert last_seen(scene) == ["Ace", "Table"]
        (message,) = scene.group.only_for(scene.anna)
        scene.anna.tap(message, "play")
        seen = (await scene.updates())[-1].callback_query.message
        assert (seen.message_id, seen.api_kwargs["ephemeral_message_id"]) == (0, number)
        with pytest.raises(Impossible):
            scene.boris.tap(message, "play")
        with pytest.raises(BadRequest, match="not found"):
            await call(scene, "editEphemeralMessageText", number, scene.boris, text="King")


async def test_it_takes_a_fresh_tap_or_an_admin_and_ids_are_used_again():
    async with family() as scene:
        tap = await tapped(scene)
        first = await whisper(scene, tap, replace_callback_query_message=True)
        assert "Table" not in [message.text for message in scene.group.seen_by(scene.anna)]
        await call(scene, "deleteEphemeralMessage", first)
        await asyncio.sleep(16)
        for old in (tap, None):
            with pytest.raises(BadRequest):
                await whisper(scene, old)
        scene.group.promote_bot()
        assert await whisper(scene) == first


async def test_an_older_server_posts_it_to_everybody_and_another_refuses():
    async with family() as scene:
        scene.telegram.ephemeral.server = "ignores"
        assert await whisper(scene, await tapped(scene)) is None
        assert last_seen(scene) == ["Psst", "Psst"]
        with pytest.raises(EndPointNotFound):
            await call(scene, "deleteEphemeralMessage", 1)
        scene.telegram.ephemeral.server = "refuses"
        with pytest.raises(BadRequest):
            await whisper(scene, await tapped(scene))


async def test_the_bot_cannot_tell_that_one_was_lost_or_not_shown():
    async with family() as scene:
        tap = await tapped(scene)
        number = await whisper(scene, tap)
        scene.telegram.ephemeral.loss = 1
        assert await call(scene, "editEphemeralMessageText", number, text="Ace") is True
        assert await whisper(scene, tap)
        assert [message.text for message in scene.group.only_for(scene.anna)] == ["Psst"]
        scene.anna.shows_ephemeral = False
        assert last_seen(scene) == ["Table", "Table"]


async def test_pinning_takes_the_right_and_makes_a_service_message():
    async with family() as scene:
        bot, group = scene.bot, scene.group
        theirs = scene.anna.say(group, "Dinner at six")
        scene.anna.pin(theirs)
        ours = await bot.send_message(group.id, "Table")
        for demote in (group.demote_bot, lambda: group.promote_bot(may_pin=False)):
            demote()
            with pytest.raises(BadRequest, match="rights"):
                await ours.pin()
        group.promote_bot()
        await ours.pin(disable_notification=True)
        assert (await scene.updates())[-1].message.pinned_message.text == "Table"
        assert group.last.silent
        assert (await bot.get_chat(group.id)).pinned_message.text == "Table"
        await ours.unpin()
        assert group.pinned == [theirs]


async def test_only_a_supergroups_ids_measure_its_talk():
    async with family() as scene:

        def gap():
            first = scene.anna.say(scene.group, "One")
            scene.anna.say(scene.anna.dm, "Elsewhere")
            return scene.anna.say(scene.group, "Two").id - first.id

        assert gap() > 1
        scene.group.upgrade()
        assert gap() == 1


async def test_a_startapp_link_needs_a_main_mini_app_and_the_current_username():
    async with family() as scene:
        telegram, link = scene.telegram, "https://t.me/IgrotekaBot?startapp=t7&mode=compact"
        assert not (await scene.bot.get_me()).has_main_web_app
        with pytest.raises(Impossible):
            telegram.open_app(scene.anna, link)
        telegram.main_app_url = "https://example.org/app/"
        assert parse_qs(telegram.open_app(scene.anna, link))["start_param"] == ["t7"]
        telegram.rename_bot("CardsBot")
        me = await scene.bot.get_me()
        assert (me.has_main_web_app, me.username) == (True, "CardsBot")
        with pytest.raises(Impossible):
            telegram.open_app(scene.anna, link)


async def test_the_bot_sets_its_picture_and_leaves_a_group():
    async with family() as scene:
        bot = scene.bot
        assert (await bot.get_user_profile_photos(bot.id)).total_count == 0
        await bot.set_my_profile_photo(InputProfilePhotoStatic(picture()))
        assert (await bot.get_user_profile_photos(bot.id)).total_count == 1
        await bot.leave_chat(scene.group.id)
        assert (await scene.updates())[0].my_chat_member.new_chat_member.status == "left"
        with pytest.raises(Forbidden):
            await bot.send_message(scene.group.id, "Still here?")


async def test_a_picture_is_refused_once_or_for_good():
    async with family() as scene:

        async def taken(colour):
            try:
                return bool(await scene.bot.send_photo(scene.group.id, picture(colour)))
            except BadRequest:
                return False

        scene.telegram.files.refuse_next_picture()
        assert [await taken("red"), await taken("red")] == [False, True]
        scene.telegram.files.refuse_next_picture(for_good=True)
        assert [await taken(colour) for colour in ("tan", "tan", "red")] == [False, False, True]
