"""Pinning messages, and leaving a group."""

from playground.chats import Group
from playground.errors import Json, bad_request
from playground.messages import Chat
from playground.telegram import Telegram


def pin_message(telegram: Telegram, params: Json) -> bool:
    chat = _where_bot_may_pin(telegram, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to pin not found")
    telegram.flood.charge(chat.id)
    notice = chat.pin(message, telegram.bot, silent=params.get("disable_notification", False))
    telegram.updates.add("message", notice.to_json(), chat.id)
    return True


def unpin_message(telegram: Telegram, params: Json) -> bool:
    """Without an id it takes off the newest pin, whoever made it."""
    chat = _where_bot_may_pin(telegram, params)
    if "message_id" in params:
        message = chat.find(params["message_id"])
    else:
        message = next(reversed(chat.pinned), None)
    if message is None:
        raise bad_request("message to unpin not found")
    message.pinned = False
    return True


def leave_chat(telegram: Telegram, params: Json) -> bool:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=False)
    if not isinstance(chat, Group):
        raise bad_request("chat member status can't be changed in private chats")
    chat.set_bot_status("left", None)
    return True


def _where_bot_may_pin(telegram: Telegram, params: Json) -> Chat:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=True)
    if isinstance(chat, Group) and not (chat.bot_status == "administrator" and chat.bot_may_pin):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat
