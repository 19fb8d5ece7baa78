"""Messages, and the chat that holds them."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from playground.autolinks import PATTERNS
from playground.backend import Account, Backend
from playground.errors import Json, bad_request
from playground.files import File
from playground.keyboards import Button, Keyboard
from playground.markup import covered


@dataclass(eq=False)
class Message:
    """A live message: an edit changes this very object."""

    id: int
    chat: Chat = field(repr=False)
    sent_in: Json = field(repr=False)
    sender: Json = field(repr=False)
    sent_at: float
    text: str = ""  # plain; for a photo or a document, its caption
    entities: tuple[Json, ...] = field(default=(), repr=False)
    keyboard: Keyboard = ()
    file: File | None = None
    thread: int | None = None  # the forum topic
    reply_to: Message | None = field(default=None, repr=False)
    silent: bool = False
    service: Json = field(default_factory=dict, repr=False)  # such as `new_chat_members`
    sender_chat: Json | None = field(default=None, repr=False)
    edited_at: float | None = None
    edits: int = 0
    deleted: bool = False
    pinned: bool = False
    # An ephemeral message has the id 0, and these.
    receiver: Account | None = field(default=None, repr=False)
    ephemeral_id: int = 0
    position: tuple[int, int] = (0, 0)  # the message above it, and its count among its kind
    replaces: Message | None = field(default=None, repr=False)
    lost: bool = False

    @property
    def from_bot(self) -> bool:
        """Whether our bot wrote it."""
        return bool(self.sender["id"] == self.chat.telegram.bot_id)

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def photo(self) -> File | None:
        return self.file if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> File | None:
        return self.file if self.file and self.file.kind == "document" else None

    @property
    def links(self) -> list[str]:
        """The addresses, `@names` and `/commands` of which Telegram made links by itself."""
        return [covered(self.text, link) for link in self.entities if link["type"] in PATTERNS]

    def button(self, words: str) -> Button:
        """The first button whose label holds these words."""
        for button in self.buttons:
            if words in button.text:
                return button
        raise LookupError(f"no button {words!r} among {[b.text for b in self.buttons]}")

    @property
    def place(self) -> Json:
        """The chat as it is now, unless an upgrade has changed its id since."""
        return self.chat.to_json() if self.chat.id == self.sent_in["id"] else self.sent_in

    def to_json(self, *, nested: bool = False) -> Json:
        message: Json = {
            "message_id": self.id,
            "from": self.sender,
            "chat": self.place,
            "date": date(self.sent_at),
            **self.service,
        }
        if self.receiver:
            message["receiver_user"] = self.receiver.to_json()
            message["ephemeral_message_id"] = self.ephemeral_id
        if self.sender_chat:
            message["sender_chat"] = self.sender_chat
        if self.edited_at is not None:
            message["edit_date"] = date(self.edited_at)
        if self.thread:
            message.update(message_thread_id=self.thread, is_topic_message=True)
        elif self.reply_to and self.place["type"] == "supergroup":
            # Without `is_topic_message` the id names a thread of replies, not a topic.
            message["message_thread_id"] = self._first_in_thread().id
        if self.reply_to and not self.reply_to.deleted and not nested:
            message["reply_to_message"] = self.reply_to.to_json(nested=True)
        if self.file:
            described = self.file.to_json()
            message[self.file.kind] = [described] if self.photo else described
        if self.text:
            message["caption" if self.file else "text"] = self.text
        if self.entities:
            message["caption_entities" if self.file else "entities"] = list(self.entities)
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            message["reply_markup"] = {"inline_keyboard": rows}
        return message

    def _first_in_thread(self) -> Message:
        message = self
        while message.reply_to:
            message = message.reply_to
        return message


class Chat(ABC):
    def __init__(self, telegram: Backend, chat_id: int) -> None:
        self.telegram = telegram
        self.id = chat_id
        self.topics: dict[int, Message] = {}  # the message that opened each
        self.ephemeral: dict[int, Message] = {}  # by their own ids, shown or not
        self._ephemeral_count = itertools.count(1)
        self._messages: dict[int, Message] = {}
        self._message_ids: Iterator[int] = telegram.message_ids

    @property
    def messages(self) -> list[Message]:
        """What everybody sees, oldest first, with service messages and without deleted ones."""
        return list(self._messages.values())

    @property
    def pinned(self) -> list[Message]:
        return [message for message in self._messages.values() if message.pinned]

    def only_for(self, user: Account) -> list[Message]:
        """The ephemeral messages that this person's app shows, oldest first."""
        arrived = (m for m in self.ephemeral.values() if m.receiver is user and not m.lost)
        return list(arrived) if user.shows_ephemeral else []

    def seen_by(self, user: Account) -> list[Message]:
        own = self.only_for(user)
        replaced = {message.replaces for message in own}
        shown = [*(message for message in self.messages if message not in replaced), *own]
        return sorted(shown, key=lambda m: m.position if m.receiver else (m.id, 0))

    @property
    def last(self) -> Message:
        return next(reversed(self._messages.values()))

    def find(self, message_id: int) -> Message | None:
        return self._messages.get(message_id)

    def delete(self, message: Message) -> None:
        """Nobody tells a bot of a deletion."""
        if self.find(message.id) is message:
            del self._messages[message.id]
        if self.ephemeral.get(message.ephemeral_id) is message:
            del self.ephemeral[message.ephemeral_id]
        message.deleted = True

    def expire_ephemeral(self) -> None:
        """Nobody knows when Telegram does so."""
        for message in list(self.ephemeral.values()):
            self.delete(message)

    def pin(self, message: Message, by: Json, *, silent: bool = False) -> Message:
        """Gives the service message."""
        message.pinned = True
        pinned = {"pinned_message": message.to_json(nested=True)}
        return self.post(by, thread=message.thread, service=pinned, silent=silent)

    def post_ephemeral(self, receiver: Account, **content: Any) -> Message:
        """It takes the lowest free id, so ids are used again as soon as they can be."""
        telegram = self.telegram
        message = Message(0, self, self.to_json(), telegram.bot, telegram.clock(), **content)
        above = message.replaces.id if message.replaces else next(reversed(self._messages), 0)
        message.receiver, message.position = receiver, (above, next(self._ephemeral_count))
        message.ephemeral_id = next(n for n in itertools.count(1) if n not in self.ephemeral)
        self.ephemeral[message.ephemeral_id] = message
        return message

    def post(self, sender: Json, **content: Any) -> Message:
        now = self.telegram.clock()
        message = Message(next(self._message_ids), self, self.to_json(), sender, now, **content)
        self._messages[message.id] = message
        if not message.from_bot and self.bot_hears(message):
            self.telegram.updates.add("message", message.to_json(), self.id)
        return message

    def report_member(self, kind: str, by: Json, old: Json, new: Json) -> None:
        change = {
            "chat": self.to_json(),
            "from": by,
            "date": date(self.telegram.clock()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.telegram.updates.add(kind, change, self.id)

    def check_sending(self, kind: str, thread: int | None) -> None:
        if thread and thread not in self.topics:
            raise bad_request("message thread not found")

    def delete_topic(self, thread: int) -> None:
        del self.topics[thread]
        for message in self.messages:
            if message.thread == thread:
                self.delete(message)

    def _open_topic(self, by: Account, name: str) -> int:
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.post(by.to_json(), service=created)
        opening.thread = opening.id
        self.topics[opening.id] = opening
        return opening.id

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def has(self, user: Account) -> bool: ...

    @abstractmethod
    def bot_hears(self, message: Message) -> bool: ...

    @abstractmethod
    def check_access(self, *, write: bool) -> None:
        """Raise what the server answers if the bot may not use this chat."""


def date(moment: float) -> int:
    """A date of 0 marks an inaccessible message, and a test's clock may start there."""
    return max(1, int(moment))
