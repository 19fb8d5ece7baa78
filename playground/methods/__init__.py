"""The Bot API methods that the fake Telegram knows. Each takes the Telegram and the parameters."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from playground.errors import Json
from playground.methods import asking, ephemeral, managing, profile, receiving, writing
from playground.telegram import Telegram

METHODS: Mapping[str, Callable[[Telegram, Json], Any]] = MappingProxyType(
    {
        "getMe": asking.get_me,
        "getChat": asking.get_chat,
        "getChatMember": asking.get_chat_member,
        "getChatAdministrators": asking.get_chat_administrators,
        "getUpdates": receiving.get_updates,
        "setWebhook": receiving.set_webhook,
        "deleteWebhook": receiving.delete_webhook,
        "getWebhookInfo": receiving.get_webhook_info,
        "sendMessage": writing.send_message,
        "sendPhoto": partial(writing.send_file, "photo"),
        "sendDocument": partial(writing.send_file, "document"),
        "editMessageText": writing.edit_text,
        "editMessageCaption": writing.edit_caption,
        "editMessageMedia": writing.edit_media,
        "editMessageReplyMarkup": writing.edit_keyboard,
        "deleteMessage": writing.delete_message,
        "editEphemeralMessageText": partial(writing.edit_text, ephemeral=True),
        "editEphemeralMessageCaption": partial(writing.edit_caption, ephemeral=True),
        "editEphemeralMessageMedia": partial(writing.edit_media, ephemeral=True),
        "editEphemeralMessageReplyMarkup": partial(writing.edit_keyboard, ephemeral=True),
        "deleteEphemeralMessage": ephemeral.delete,
        "pinChatMessage": managing.pin_message,
        "unpinChatMessage": managing.unpin_message,
        "leaveChat": managing.leave_chat,
        "answerCallbackQuery": writing.answer_tap,
        "setMyCommands": profile.set_commands,
        "getMyCommands": profile.get_commands,
        "setChatMenuButton": profile.set_menu_button,
        "getChatMenuButton": profile.get_menu_button,
        "setMyProfilePhoto": profile.set_photo,
        "getUserProfilePhotos": profile.get_photos,
        "setMyDescription": partial(profile.set_text, "description"),
        "getMyDescription": partial(profile.get_text, "description"),
        "setMyShortDescription": partial(profile.set_text, "short_description"),
        "getMyShortDescription": partial(profile.get_text, "short_description"),
    }
)
# The server takes a method's name in any case.
SPELLINGS: Mapping[str, str] = MappingProxyType({name.lower(): name for name in METHODS})
