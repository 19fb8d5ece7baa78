"""All that the page shows, as JSON."""

from playground.chats import Chat
from playground.errors import Json
from playground.messages import Message
from playground.people import User
from playground.telegram import Telegram

SHOWN_MESSAGES = 200


def snapshot(telegram: Telegram) -> Json:
    return {
        "bot": {
            "id": telegram.bot_id,
            "name": telegram.bot["first_name"],
            "username": telegram.username,
            "menuButton": telegram.profile.menu_button,
        },
        "people": [_person(telegram, user) for user in telegram.users.values()],
        "groups": [
            {**_chat(group), "title": group.title, "members": len(group.members) + group.has_bot}
            for group in telegram.groups
        ],
    }


def _person(telegram: Telegram, user: User) -> Json:
    profile = telegram.profile
    return {
        "id": user.id,
        "name": user.name,
        "language": user.language,
        "started": user.started and not user.blocked,
        "about": profile.text("description", user),
        "menus": {chat.id: profile.menu(user, chat) for chat in (user.dm, *telegram.groups)},
        "dm": _chat(user.dm),
    }


def _chat(chat: Chat) -> Json:
    return {"id": chat.id, "messages": [_message(m) for m in chat.messages[-SHOWN_MESSAGES:]]}


def _message(message: Message) -> Json:
    """The Bot API's own form, and what only an app knows."""
    return {**message.to_json(), "silent": message.silent, "edits": message.edits}
