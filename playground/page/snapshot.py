"""All that the page shows, as JSON."""

from playground.chats import Group
from playground.errors import Json
from playground.messages import Chat, Message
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
            "mainApp": telegram.main_app_url,
            "photo": telegram.profile.photo and telegram.profile.photo.id,
        },
        "people": [_person(telegram, user) for user in telegram.users.values()],
        "groups": [_group(group) for group in telegram.groups],
    }


def _group(group: Group) -> Json:
    """`seenBy` has the messages of each person who sees some that the others do not."""
    return {
        **_chat(group),
        "title": group.title,
        "members": len(group.members) + group.has_bot,
        "botIsAdmin": group.bot_status == "administrator",
        "seenBy": {
            person.id: [_message(m) for m in group.seen_by(person)[-SHOWN_MESSAGES:]]
            for person in group.members
            if group.only_for(person)
        },
    }


def page_id(message: Message) -> int:
    """All ephemeral messages have the id 0, so the page knows each by a number below that."""
    return -message.position[1] if message.receiver else message.id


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
    known = {"silent": message.silent, "edits": message.edits, "pinned": message.pinned}
    return {**message.to_json(), **known, "message_id": page_id(message)}
