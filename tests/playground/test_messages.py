import asyncio

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest

from tests.playground.scene import family, keyboard, picture


def refused(reason):
    return pytest.raises(BadRequest, match=f"(?i){reason}")


async def test_a_message_arrives_as_plain_text_with_buttons():
    async with family() as s:
        html = f'<b>Hi</b> &amp; <a href="tg://user?id={s.anna.id}">you</a>'
        sent = await s.bot.send_message(
            s.group.id, html, "HTML", reply_markup=keyboard("a", "b"), disable_notification=True
        )
        message = s.group.last
        assert (message.id, message.text) == (sent.message_id, "Hi & you")
        assert message.from_bot and message.silent
        assert [button.data for button in message.buttons] == ["a", "b"]
        assert sent.entities[1].user.id == s.anna.id


async def test_sizes_are_held_to_the_last_unit():
    async with family() as s:
        await s.bot.send_message(s.anna.id, f"<b>{'🦪' * 2048}</b>", "HTML")
        await s.bot.send_photo(s.anna.id, picture(), "я" * 1024)
        await s.bot.send_message(
            s.anna.id, "<b>a</b> " * 100, "HTML", reply_markup=keyboard("я" * 32)
        )
        with refused("message is too long"):
            await s.bot.send_message(s.anna.id, "🦪" * 2048 + "a")
        with refused("caption is too long"):
            await s.bot.send_photo(s.anna.id, picture(), "я" * 1025)
        with refused("entities_too_long"):
            await s.bot.send_message(s.anna.id, "<b>a</b> " * 101, "HTML")
        with refused("text is empty"):
            await s.bot.send_message(s.anna.id, "<b> </b>", "HTML")


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        (keyboard("я" * 32 + "a"), "button_data_invalid"),
        (keyboard(*"123456789"), "reply markup is too long"),
        (InlineKeyboardMarkup(keyboard("a").inline_keyboard * 101), "reply markup is too long"),
        (InlineKeyboardMarkup([[InlineKeyboardButton("a")]]), "text buttons"),
        (InlineKeyboardMarkup([[InlineKeyboardButton("a", url="javascript:1")]]), "invalid"),
    ],
)
async def test_bad_keyboards_are_refused(markup, reason):
    async with family() as s:
        with refused(reason):
            await s.bot.send_message(s.anna.id, "x", reply_markup=markup)


async def test_an_edit_must_change_something_and_drops_a_keyboard_left_out():
    async with family() as s:
        sent = await s.bot.send_message(s.group.id, "one", reply_markup=keyboard("a"))
        with refused("not modified"):
            await sent.edit_text("one\n", reply_markup=keyboard("a"))
        await sent.edit_reply_markup(keyboard("b"))
        assert s.group.last.button("b").data == "b"
        await sent.edit_text("two")
        assert (s.group.last.text, s.group.last.buttons, s.group.last.edits) == ("two", [], 2)
        s.anna.delete(s.group.last)
        with refused("message to edit not found"):
            await sent.edit_text("three")
        with refused("message to be replied not found"):
            await s.bot.send_message(s.group.id, "x", reply_parameters=ReplyParameters(sent.id))


async def test_photos_and_texts_are_edited_in_their_own_ways():
    async with family() as s:
        sent = await s.bot.send_message(s.group.id, "words")
        with refused("no caption"):
            await sent.edit_caption("x")
        shown = await sent.edit_media(InputMediaPhoto(picture("red"), "<b>red</b>", "HTML"))
        assert (s.group.last.text, s.group.last.photo.content) == ("red", picture("red"))
        with refused("no text"):
            await sent.edit_text("x")
        with refused("not modified"):
            await sent.edit_media(InputMediaPhoto(shown.photo[0].file_id, "<b>red</b>", "HTML"))
        assert (await sent.edit_caption("still red")).photo[0].width == 64


async def test_files_are_checked_and_kept():
    async with family() as s:
        await s.bot.send_document(s.anna.id, b"{}\r\n", filename="игра.json")
        document = s.anna.dm.last.document
        assert (document.name, document.content) == ("игра.json", b"{}\r\n")
        with refused("image_process_failed"):
            await s.bot.send_photo(s.anna.id, b"no picture")
        with refused("photo_invalid_dimensions"):
            await s.bot.send_photo(s.anna.id, picture(size=(210, 10)))
        with refused("wrong file identifier"):
            await s.bot.send_photo(s.anna.id, document.id)


async def test_only_its_own_recent_messages_can_be_deleted():
    async with family() as s:
        first, second = [await s.bot.send_message(s.group.id, text) for text in "ab"]
        with refused("can't be deleted"):
            await s.bot.delete_message(s.group.id, s.anna.say(s.group, "mine").id)
        await asyncio.sleep(48 * 3600 - 1)
        await first.delete()
        with refused("message to delete not found"):
            await first.delete()
        await asyncio.sleep(2)
        with refused("can't be deleted"):
            await second.delete()


async def test_a_tap_is_answered_once_and_in_time():
    async with family() as s:
        await s.bot.send_message(s.group.id, "x", reply_markup=keyboard("a"))
        tap, late = (
            s.boris.tap(s.group.last, s.group.last.buttons[0]),
            s.anna.tap(s.group.last, "?"),
        )
        query, late_query = [update.callback_query for update in await s.updates()]
        assert (query.data, query.from_user.id, tap.answered) == ("a", s.boris.id, False)
        with refused("message_too_long"):
            await query.answer("🦪" * 100 + "!")
        await query.answer("No", show_alert=True)
        assert (tap.answered, tap.text, tap.alert) == (True, "No", True)
        with refused("query is too old"):
            await query.answer()
        await asyncio.sleep(16)
        with refused("query is too old"):
            await late_query.answer()
        assert not late.answered


async def test_an_answer_may_lead_only_to_the_bots_own_start():
    async with family() as s:
        await s.bot.send_message(s.group.id, "x")
        tap = s.boris.tap(s.group.last, "join")
        for url in ("https://example.org", "t.me/OtherBot?start=a", "t.me/IgrotekaBot?start=a:b"):
            with refused("url_invalid"):
                await s.bot.answer_callback_query(tap.id, url=url)
        await s.bot.answer_callback_query(tap.id, url="https://t.me/IgrotekaBot?start=j-1")
        await s.updates()
        s.boris.open_link(tap.url)
        assert await s.heard() == ["/start j-1"]


async def test_a_tap_on_a_deleted_message_is_inaccessible():
    async with family() as s:
        await s.bot.send_message(s.group.id, "x")
        message = s.group.last
        s.anna.delete(message)
        s.boris.tap(message, "a")
        [update] = await s.updates()
        assert not update.callback_query.message.is_accessible
