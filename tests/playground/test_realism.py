"""The real server's less obvious habits."""

import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest, Forbidden, RetryAfter

from playground.telegram import Latency, Limits
from tests.playground.scene import family, picture


async def timed(s, call):
    began = s.telegram.clock()
    await call
    return s.telegram.clock() - began


async def test_a_call_takes_time_and_an_upload_more():
    async with family(latency=Latency(call=(0.2, 0.2), upload=(0.5, 0.5))) as s:
        assert await timed(s, s.bot.send_message(s.anna.id, "a")) == pytest.approx(0.2)
        assert s.telegram.clock() - s.anna.dm.last.sent_at == pytest.approx(0.1)
        assert await timed(s, s.bot.send_photo(s.anna.id, picture())) == pytest.approx(0.7)
        assert await timed(s, s.bot.send_document(s.anna.id, b"x" * 120_000)) == pytest.approx(0.7)


async def test_a_short_flood_wait_is_a_slow_answer_and_a_long_one_a_429():
    async with family(Limits.real()) as s:
        calls = []
        s.telegram.watchers.append(calls.append)
        s.telegram.flood.ban(s.anna.id, 4)
        assert await timed(s, s.bot.send_message(s.anna.id, "a")) == pytest.approx(4)
        s.telegram.flood.ban(s.anna.id, 9)
        with pytest.raises(RetryAfter):
            await s.bot.send_message(s.anna.id, "b")
        assert [(call.status, call.stalled) for call in calls] == [(200, 4), (429, 0)]


async def test_repeated_profile_writes_earn_a_long_wait():
    async with family(Limits.real()) as s:
        for _ in range(20):
            await s.bot.set_my_commands([("help", "Help")])
        with pytest.raises(RetryAfter, match="490"):
            await s.bot.set_my_description("Games")
        assert await s.bot.get_my_commands()


async def test_the_bot_may_hear_of_the_supergroup_before_the_move():
    async with family() as s:
        old_id = s.group.id
        s.group.upgrade(member_first=True)
        joined, left, arrived = await s.updates()
        assert joined.my_chat_member.chat.id == left.message.migrate_to_chat_id == s.group.id
        assert left.message.chat_id == arrived.message.migrate_from_chat_id == old_id


async def test_a_private_chat_has_service_messages():
    async with family() as s:
        s.anna.pin(s.anna.dm.last)
        s.boris.allow_writing()
        pin, allowed = [update.message for update in await s.updates()]
        assert pin.pinned_message.text == "/start"
        assert allowed.write_access_allowed.from_request
        await s.bot.send_message(s.boris.id, "a")


async def test_a_private_chat_has_topics_if_the_bot_has_them_on():
    async with family() as s:
        s.telegram.private_topics = True
        topic = s.anna.dm.add_topic("Cards")
        s.anna.say(s.anna.dm, "/help", thread=topic)
        heard = (await s.updates())[-1].message
        assert (heard.is_topic_message, heard.message_thread_id) == (True, topic)
        await s.bot.send_message(s.anna.id, "a", message_thread_id=topic)
        assert s.anna.dm.last.thread == topic
        with pytest.raises(BadRequest, match="thread not found"):
            await s.bot.send_message(s.anna.id, "a", message_thread_id=topic + 100)


async def test_topics_switched_off_leave_one_chat():
    async with family(forum=True) as s:
        topic = s.group.add_topic("Games")
        sent = await s.bot.send_message(s.group.id, "a", message_thread_id=topic)
        s.group.switch_topics_off()
        edited = await sent.edit_text("b")
        assert not edited.is_topic_message and not edited.chat.is_forum
        with pytest.raises(BadRequest, match="thread not found"):
            await s.bot.send_message(s.group.id, "c", message_thread_id=topic)


async def test_a_new_name_comes_with_the_next_message():
    async with family() as s:
        s.anna.rename("Anya", "K")
        assert await s.updates() == ()
        s.anna.say(s.anna.dm, "a")
        assert (await s.updates())[0].effective_user.full_name == "Anya K"


async def test_an_edit_turns_a_text_into_a_photo_but_not_back():
    async with family() as s:
        sent = await s.bot.send_message(s.anna.id, "a")
        await sent.edit_media(InputMediaPhoto(picture(), caption="b"))
        assert s.anna.dm.last.photo and s.anna.dm.last.text == "b"
        with pytest.raises(BadRequest, match="no text in the message"):
            await sent.edit_text("c")


async def test_plain_text_grows_links_and_code_does_not():
    async with family() as s:
        html = "🦪 <b>casino.com</b> @someone /help <code>a.com</code>"
        await s.bot.send_message(s.anna.id, html, parse_mode="HTML")
        assert s.anna.dm.last.links == ["casino.com", "@someone", "/help"]


async def test_deleting_needs_write_access():
    async with family() as s:
        sent = await s.bot.send_message(s.anna.id, "a")
        s.anna.block()
        with pytest.raises(Forbidden):
            await sent.delete()
