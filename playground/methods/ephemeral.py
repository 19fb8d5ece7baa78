"""Sending and finding messages that one member of a group alone sees.

The reference does not give the server's refusals, so their words are ours.
"""

from playground.backend import Account
from playground.chats import Group
from playground.errors import ApiError, Json, bad_request
from playground.messages import Chat, Message
from playground.telegram import Telegram


def addressee(
    telegram: Telegram, chat: Chat, params: Json
) -> tuple[Account, Message | None] | None:
    """Who alone is to see a new message, and in place of which; None if everybody is."""
    asked = params.get("ephemeral_message_parameters")
    if asked is None or telegram.ephemeral.server == "ignores":
        return None
    if telegram.ephemeral.server == "refuses" or not isinstance(chat, Group):
        raise bad_request("ephemeral messages can't be sent to the chat")
    receiver = telegram.users.get(asked.get("receiver_user_id"))
    if receiver is None or not chat.has(receiver):
        raise bad_request("USER_NOT_PARTICIPANT")
    if "callback_query_id" not in asked:
        if chat.bot_status != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return receiver, None
    tap = telegram.taps.recent(asked["callback_query_id"])
    if tap.user is not receiver or tap.message.chat is not chat:
        raise bad_request("QUERY_ID_INVALID")
    if not asked.get("replace_callback_query_message"):
        return receiver, None
    if tap.message.receiver:
        raise bad_request("an ephemeral message can't be replaced")
    return receiver, tap.message


def find(telegram: Telegram, params: Json, purpose: str) -> Message:
    if telegram.ephemeral.server == "ignores":
        raise ApiError(404, "Not Found")
    chat = telegram.chat_for_bot(params.get("chat_id"), write=True)
    message = chat.ephemeral.get(params.get("ephemeral_message_id", 0))
    if not (message and message.receiver and message.receiver.id == params.get("receiver_user_id")):
        raise bad_request(f"message to {purpose} not found")
    return message


def delete(telegram: Telegram, params: Json) -> bool:
    message = find(telegram, params, "delete")
    message.chat.delete(message)
    return True
