"""A tiny bot that shows one of everything that the page can draw."""

from html import escape

from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup, InputMediaPhoto

from tests.playground.scene import client, picture

LINK = "https://t.me/IgrotekaBot"


def keys(*rows):
    return InlineKeyboardMarkup(rows)


def key(name, style=None):
    return Key(name, callback_data=name, style=style)


HELLO = keys(
    [key("Join", "primary")],
    [key("Toast"), key("Alert", "danger"), key("Edit", "success")],
    [key("Picture"), key("Record"), key("Ring all")],
    [Key("Link", url=f"{LINK}?start=link"), Key("Add me", url=f"{LINK}?startgroup=new")],
)


async def scripted_bot(site):
    async with client(site.telegram) as bot:
        await bot.set_my_commands([("help", "How to play"), ("hand", "Your cards")])
        await bot.set_my_commands([("help", "Как играть")], language_code="ru")
        await bot.set_my_description("I deal cards.")
        offset = 0
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                offset = update.update_id + 1
                if update.callback_query:
                    await answer(bot, update.callback_query, site)
                elif update.message:
                    await reply(bot, update.message)


async def reply(bot, message):
    if message.text:
        user = message.from_user
        words = (
            f"🦪 <b>{escape(user.first_name)}</b> ({user.language_code}): {escape(message.text)}"
        )
        await message.chat.send_message(words, "HTML")
    elif bot.id in [member.id for member in message.new_chat_members]:
        await message.chat.send_message("<b>Hello!</b> Try /help.", "HTML", reply_markup=HELLO)


async def answer(bot, tap, site):
    message = tap.message
    match tap.data:
        case "Join":
            return await tap.answer(url=f"{LINK}?start=join")
        case "Toast" | "Alert":
            return await tap.answer(f"For {tap.from_user.first_name}", tap.data == "Alert")
        case "Edit":
            await message.edit_text("Edited", reply_markup=keys([key("Toast"), key("Delete")]))
        case "Delete":
            await message.delete()
        case "Picture":
            photo = picture(size=(640, 400))
            await message.chat.send_photo(photo, "Teal", reply_markup=keys([key("Repaint")]))
        case "Repaint":
            await message.edit_media(InputMediaPhoto(picture("gold", (600, 300)), "Gold"))
        case "Record":
            await message.chat.send_document(b"<script>1</script>", filename="игра.html")
        case "Ring all":
            for user in site.telegram.users.values():
                if user.started:
                    await bot.send_message(user.id, "Your turn", reply_markup=keys([key("Toast")]))
    return await tap.answer()
