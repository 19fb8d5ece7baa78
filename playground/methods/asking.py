"""Questions about the bot, chats and members."""

from playground import members
from playground.chats import Group
from playground.errors import Json, bad_request
from playground.telegram import Telegram

GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_me(telegram: Telegram, params: Json) -> Json:
    return {
        **telegram.bot,
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": False,
        "has_topics_enabled": telegram.private_topics,
        "has_main_web_app": telegram.main_app_url is not None,
    }


def get_chat(telegram: Telegram, params: Json) -> Json:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=False)
    info = {
        **chat.to_json(),
        "accent_color_id": abs(chat.id) % 7,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(GIFT_TYPES, False),
    }
    if chat.pinned:
        info["pinned_message"] = chat.pinned[-1].to_json(nested=True)
    if isinstance(chat, Group):
        rights = dict.fromkeys(members.MEMBER_RIGHTS, True)
        info["permissions"] = {**rights, "can_send_photos": chat.photos_allowed}
    return info


def get_chat_member(telegram: Telegram, params: Json) -> Json:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=False)
    user_id = params.get("user_id", 0)
    if user_id <= 0:
        raise bad_request("invalid user_id specified")
    user = telegram.users.get(user_id)
    if isinstance(chat, Group):
        if user_id == telegram.bot_id:
            return chat.bot_json()
        if chat.hides_members and chat.bot_status != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        if user:
            return chat.member_json(user)
    elif user and chat.has(user):
        return members.describe(user.to_json(), "member")
    raise bad_request("member not found")


def get_chat_administrators(telegram: Telegram, params: Json) -> list[Json]:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=False)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    everyone = [*map(chat.member_json, chat.members), chat.bot_json()]
    return [member for member in everyone if member["status"] in members.ADMINS]
