"""Reads Telegram's updates into the few things that the bot acts on."""

import re
from dataclasses import dataclass
from operator import index

from bot.screens.names import LONGEST_TITLE, tidy
from games.protocol import Json

# An anonymous admin, a post made as a channel, Telegram's own service.
NOT_PEOPLE = frozenset((1087968824, 136817688, 777000))
COMMAND = re.compile(r"/([A-Za-z0-9_]{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
NUMBER = re.compile(r"[0-9]{1,18}")  # fits 64 bits


@dataclass(frozen=True)
class Sender:
    id: int
    names: tuple[str, ...]  # ways to call them, the plainest first
    language_code: str | None


@dataclass(frozen=True)
class Place:
    chat_id: int
    thread_id: int = 0
    title: str = ""
    username: str | None = None

    @property
    def private(self) -> bool:
        return self.chat_id > 0


@dataclass(frozen=True)
class Update:
    place: Place
    sender: Sender | None


@dataclass(frozen=True)
class Command(Update):
    name: str  # empty for anything else that is written in private
    argument: str
    named_us: bool
    sent_at: float
    by_anonymous_admin: bool
    replied_to: int | None  # a person


@dataclass(frozen=True)
class Tap(Update):
    id: str
    verb: str
    table_id: int | None
    arguments: tuple[str, ...]
    message_id: int | None
    on_photo: bool


@dataclass(frozen=True)
class BotStatus(Update):
    """The bot was added, removed, muted or unmuted; in private, blocked or unblocked."""

    may_write: bool
    just_added: bool


@dataclass(frozen=True)
class TopicReopened(Update):
    pass


@dataclass(frozen=True)
class MemberLeft(Update):
    person: int


@dataclass(frozen=True)
class GroupMoved(Update):
    old_id: int
    new_id: int


def number(text: str) -> int | None:
    return int(text) if NUMBER.fullmatch(text) else None


def read_event(body: Json, bot_id: int, username: str) -> Update | None:
    """`None` for whatever is not for us, talk above all: it is never stored.

    An id or a date that is no whole number raises here, before it can be stored and fail for ever.
    """
    if "callback_query" in body:
        return _tap(body["callback_query"])
    if "message" in body:
        return _message(body["message"], bot_id, username)
    change = body.get("my_chat_member") or body.get("chat_member")
    if change is None or change["chat"]["type"] == "channel":
        return None
    place, sender, member = _place(change), _sender(change), change["new_chat_member"]
    if "my_chat_member" in body:
        may_write = _is_in(member) and member.get("can_send_messages", True)
        return BotStatus(place, sender, may_write, not _is_in(change["old_chat_member"]))
    return None if _is_in(member) else MemberLeft(place, sender, member["user"]["id"])


def _tap(query: Json) -> Tap:
    message = query.get("message")
    place = _place(message) if message else Place(index(query["from"]["id"]))
    verb, *arguments = str(query.get("data", "")).split(":")
    table_id = number(arguments[0]) if arguments else None
    return Tap(
        place,
        _sender(query),
        id=query["id"],
        verb=verb,
        table_id=table_id,
        arguments=tuple(arguments if table_id is None else arguments[1:]),
        message_id=message["message_id"] if message else None,
        on_photo=bool(message and "photo" in message),
    )


def _message(message: Json, bot_id: int, username: str) -> Update | None:
    place, sender = _place(message), _sender(message)
    if "migrate_to_chat_id" in message:
        return GroupMoved(place, sender, place.chat_id, index(message["migrate_to_chat_id"]))
    if "migrate_from_chat_id" in message:
        return GroupMoved(place, sender, index(message["migrate_from_chat_id"]), place.chat_id)
    if left := message.get("left_chat_member"):
        if left["id"] == bot_id:
            return BotStatus(place, sender, may_write=False, just_added=False)
        return MemberLeft(place, sender, left["id"])
    added = any(user["id"] == bot_id for user in message.get("new_chat_members", ()))
    if added or "group_chat_created" in message:
        return BotStatus(place, sender, may_write=True, just_added=True)
    if "forum_topic_reopened" in message:
        return TopicReopened(place, sender)

    # A forwarded command was given by somebody else, somewhere else.
    text = "" if "forward_origin" in message else message.get("text", "")
    match = COMMAND.fullmatch(text.strip())
    name, addressee, argument = match.groups("") if match else ("", "", "")
    if (addressee and addressee.lower() != username.lower()) or not (name or place.private):
        return None
    quoted = message.get("reply_to_message", {})
    replied_to = None if "forum_topic_created" in quoted else _sender(quoted)
    return Command(
        place,
        sender,
        name=name.lower(),
        argument=argument.strip(),
        named_us=bool(addressee),
        sent_at=index(message["date"]),
        by_anonymous_admin=message.get("sender_chat", {}).get("id") == place.chat_id,
        replied_to=replied_to.id if replied_to else None,
    )


def _place(holder: Json) -> Place:
    chat = holder["chat"]
    # Without the flag, a thread id marks a chain of replies, not a topic.
    in_topic = holder.get("is_topic_message") and chat["id"] < 0
    thread_id = holder.get("message_thread_id", 0) if in_topic else 0
    title = tidy(chat.get("title", ""), LONGEST_TITLE)
    return Place(index(chat["id"]), thread_id, title, chat.get("username"))


def _sender(holder: Json) -> Sender | None:
    user = holder.get("from")
    if not user or user.get("is_bot") or user["id"] in NOT_PEOPLE or "sender_chat" in holder:
        return None
    first, last = user.get("first_name", ""), user.get("last_name", "")
    names = (tidy(name) for name in (first, f"{first} {last}", user.get("username", "")))
    return Sender(index(user["id"]), tuple(filter(None, names)) or ("",), user.get("language_code"))


def _is_in(member: Json) -> bool:
    return member["status"] not in ("left", "kicked") and bool(member.get("is_member", True))
