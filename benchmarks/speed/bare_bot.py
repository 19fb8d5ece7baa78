"""The baseline: python-telegram-bot as its manual sets it up, with no rules and no storage.

    python -m benchmarks.speed.bare_bot SCRIPT

It answers each tap, and then makes the calls that the script lists for that tap.
"""

import contextlib
import json
import sys
from pathlib import Path

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.error import BadRequest
from telegram.ext import Application, CallbackQueryHandler


def main(script):
    messages = {int(chat): ids for chat, ids in script["messages"].items()}

    async def on_tap(update, context):
        query = update.callback_query
        with contextlib.suppress(BadRequest):  # too late
            await query.answer()
        for method, params in script["moves"][int(query.data)]:
            with contextlib.suppress(BadRequest):
                await make_call(context.bot, method, params, messages[params["chat_id"]])

    application = (
        Application.builder()
        .token(script["token"])
        .base_url(f"{script['url']}/bot")
        .concurrent_updates(script["at_once"])
        .pool_timeout(60)  # by default it would drop calls under this load
        .read_timeout(60)
        .build()
    )
    application.add_handler(CallbackQueryHandler(on_tap))
    application.run_polling()


async def make_call(bot, method, params, message_ids):
    chat_id = params["chat_id"]
    if method == "deleteMessage":
        await bot.delete_message(chat_id, message_ids.pop(-2))
        return
    rows = params.get("reply_markup", {}).get("inline_keyboard", ())
    keyboard = [[InlineKeyboardButton(**button) for button in row] for row in rows]
    dressing = {
        "parse_mode": "HTML",
        "reply_markup": InlineKeyboardMarkup(keyboard) if keyboard else None,
        "link_preview_options": LinkPreviewOptions(is_disabled=True),
    }
    if method == "sendMessage":
        message_ids.append((await bot.send_message(chat_id, params["text"], **dressing)).id)
    else:
        await bot.edit_message_text(params["text"], chat_id, message_ids[-1], **dressing)


if __name__ == "__main__":
    # httpcore searches the disk for this optional package several times a request. Sparing the
    # baseline that search makes it faster, and so harder to match.
    sys.modules.setdefault("sniffio", None)
    main(json.loads(Path(sys.argv[1]).read_text()))
