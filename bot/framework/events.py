"""Reads Telegram's updates into the few things that the bot acts on."""

import re
from dataclasses import dataclass

import telegram
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, User

from bot.framework.screens.names import LONGEST_TITLE, tidy
from bot.framework.table_references import read_reference
from games.kit.game import Json

# Telegram remembers the last list that it was given, so every request names it.
ALLOWED_UPDATES = ("message", "callback_query", "my_chat_member", "chat_member")
# An anonymous admin, a post made as a channel, Telegram's own service.
NOT_PEOPLE = frozenset((1087968824, 136817688, 777000))
COMMAND = re.compile(r"/([A-Za-z0-9_]{1,32})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
DOUBLED = "doubled"  # our own mark on a stored update: it is the second half of a double tap
READ_OF_A_TAPPED_MESSAGE = (
    "message_id",
    "date",
    "chat",
    "message_thread_id",
    "is_topic_message",
    "ephemeral_message_id",
)


@dataclass(frozen=True)
class Sender:
    id: int
    names: tuple[str, ...]  # their name, and any other for when somebody else has it too
    language_code: str | None


@dataclass(frozen=True)
class Place:
    chat_id: int
    thread_id: int = 0
    title: str = ""
    username: str | None = None
    forum: bool = False
    private_thread: int = 0  # a private chat's topic, which only says where to answer

    @property
    def private(self) -> bool:
        return self.chat_id > 0


@dataclass(frozen=True)
class Event:
    place: Place
    sender: Sender | None


@dataclass(frozen=True)
class Command(Event):
    name: str  # empty for anything else that is written in private
    argument: str
    named_us: bool
    sent_at: float
    by_anonymous_admin: bool
    replied_to: int | None  # a person
    message_id: int | None = None


@dataclass(frozen=True)
class Tap(Event):
    id: str
    verb: str
    table_id: int | None
    table_stamp: str
    arguments: tuple[str, ...]
    message_id: int | None
    on_photo: bool
    doubled: bool = False
    personal: bool = False  # on a message in a group that the sender alone sees, and has no id
    topic_unknown: bool = False  # in a forum, if the tapped message is deleted or too old


@dataclass(frozen=True)
class BotStatus(Event):
    """The bot was added, removed, muted or unmuted; in private, blocked or unblocked."""

    may_write: bool
    just_added: bool
    by_service_message: bool = False  # which an upgrade to a supergroup does not send
    present: bool = True  # false once it has been removed; a muted bot is still there


@dataclass(frozen=True)
class TopicReopened(Event):
    pass


@dataclass(frozen=True)
class GroupRenamed(Event):
    pass


@dataclass(frozen=True)
class MembersJoined(Event):
    people: tuple[int, ...]


@dataclass(frozen=True)
class MemberLeft(Event):
    person: int


@dataclass(frozen=True)
class GroupMoved(Event):
    old_id: int
    new_id: int


def is_id(value: object) -> bool:
    """Whether the database can hold it as one."""
    return type(value) is int and -(2**63) <= value < 2**63


def trimmed(body: Json) -> Json:
    """A tap brings back our whole message, with the hand in it. It need not be read or stored."""
    match body:
        case {"callback_query": {"message": dict(message)} as query}:
            kept = {key: message[key] for key in READ_OF_A_TAPPED_MESSAGE if key in message}
            if isinstance(sizes := message.get("photo"), list):
                kept["photo"] = sizes[:1]
            return {**body, "callback_query": {**query, "message": kept}}
    return body


def read_event(body: Json, bot_id: int, username: str) -> Event | None:
    """`None` for whatever is not for us, talk above all: it is never stored.

    What the library cannot read, or the database hold, raises here, before it can be stored and
    fail for ever.
    """
    if body.keys().isdisjoint(ALLOWED_UPDATES):
        return None
    update = telegram.Update.de_json(body)
    if update.callback_query:
        return _tap(update.callback_query, DOUBLED in body)
    if update.message:
        return _message(update.message, bot_id, username)
    change = update.my_chat_member or update.chat_member
    if change is None or change.chat.type == Chat.CHANNEL:
        return None
    return _membership(change, ours=update.my_chat_member is not None)


def _membership(change: ChatMemberUpdated, ours: bool) -> Event | None:
    place, sender, member = _place(change.chat), _sender(change.from_user), change.new_chat_member
    if ours:
        may_write = _is_in(member) and getattr(member, "can_send_messages", True)
        just_added = not _is_in(change.old_chat_member)
        return BotStatus(place, sender, may_write, just_added, present=_is_in(member))
    if not _is_in(member):
        return MemberLeft(place, sender, _id(member.user.id))
    joined = not _is_in(change.old_chat_member)
    return MembersJoined(place, sender, (_id(member.user.id),)) if joined else None


def _tap(query: CallbackQuery, doubled: bool) -> Tap:
    message = query.message
    if isinstance(message, Message):
        place = _place_of(message)
    else:  # deleted, or too old for Telegram to tell of
        place = _place(message.chat) if message else Place(_id(query.from_user.id))
    verb, *arguments = str(query.data or "").split(":")
    table = read_reference(arguments[0]) if arguments else None
    return Tap(
        place,
        _sender(query.from_user),
        id=query.id,
        verb=verb,
        table_id=table.id if table else None,
        table_stamp=table.stamp if table else "",
        arguments=tuple(arguments if table is None else arguments[1:]),
        message_id=_id(message.message_id) or None if message else None,
        on_photo=isinstance(message, Message) and bool(message.photo),
        personal=message is not None and "ephemeral_message_id" in message.api_kwargs,
        doubled=doubled,
        topic_unknown=place.forum and not (message and message.is_accessible),
    )


def _message(message: Message, bot_id: int, username: str) -> Event | None:
    place, sender = _place_of(message), _author(message)
    if message.migrate_to_chat_id:
        return GroupMoved(place, sender, place.chat_id, _id(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return GroupMoved(place, sender, _id(message.migrate_from_chat_id), place.chat_id)
    if left := message.left_chat_member:
        if left.id == bot_id:
            return BotStatus(place, sender, may_write=False, just_added=False, present=False)
        return MemberLeft(place, sender, _id(left.id))
    if message.group_chat_created or any(user.id == bot_id for user in message.new_chat_members):
        return BotStatus(place, sender, may_write=True, just_added=True, by_service_message=True)
    if message.new_chat_members:
        return MembersJoined(place, sender, tuple(_id(u.id) for u in message.new_chat_members))
    if message.new_chat_title:
        return GroupRenamed(place, sender)
    if message.forum_topic_reopened:
        return TopicReopened(place, sender)
    if not (message.text or message.effective_attachment):
        return None  # any other service message, such as a pin
    return _command(message, place, sender, username)


def _command(message: Message, place: Place, sender: Sender | None, username: str) -> Event | None:
    # A forwarded command was given by somebody else, somewhere else.
    text = "" if message.forward_origin else message.text or ""
    match = COMMAND.fullmatch(text.strip())
    name, addressee, argument = match.groups("") if match else ("", "", "")
    if (addressee and addressee.lower() != username.lower()) or not (name or place.private):
        return None
    quoted = message.reply_to_message
    replied_to = _author(quoted) if quoted and not quoted.forum_topic_created else None
    return Command(
        place,
        sender,
        name=name.lower(),
        argument=argument.strip(),
        named_us=bool(addressee),
        sent_at=message.date.timestamp(),
        by_anonymous_admin=bool(message.sender_chat and message.sender_chat.id == place.chat_id),
        replied_to=replied_to.id if replied_to else None,
        message_id=_id(message.message_id),
    )


def _place_of(message: Message) -> Place:
    # Without the flag, a thread id marks a chain of replies, not a topic.
    return _place(message.chat, message.message_thread_id or 0 if message.is_topic_message else 0)


def _place(chat: Chat, thread_id: int = 0) -> Place:
    title = tidy(chat.title or "", LONGEST_TITLE)
    if _id(chat.id) > 0:
        return Place(chat.id, 0, title, chat.username, private_thread=_id(thread_id))
    return Place(chat.id, _id(thread_id), title, chat.username, bool(chat.is_forum or thread_id))


def _author(message: Message) -> Sender | None:
    return None if message.sender_chat else _sender(message.from_user)


def _sender(user: User | None) -> Sender | None:
    if user is None or user.is_bot or user.id in NOT_PEOPLE:
        return None
    names = (tidy(user.first_name), tidy(user.full_name, keep_end=True), tidy(user.username or ""))
    different = tuple(dict.fromkeys(filter(None, names)))
    return Sender(_id(user.id), different or ("",), user.language_code)


def _is_in(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and bool(getattr(member, "is_member", True))


def _id(value: int) -> int:
    if not is_id(value):
        raise ValueError("an id is not a 64-bit number")
    return value
