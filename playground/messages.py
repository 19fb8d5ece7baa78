"""Messages, and taps on their buttons."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from playground.errors import Json
from playground.files import File
from playground.keyboards import Button, Keyboard

if TYPE_CHECKING:
    from playground.chats import Chat
    from playground.people import User


@dataclass(eq=False)
class Message:
    """A live message: an edit changes this very object."""

    id: int
    chat: Chat = field(repr=False)
    place: Json = field(repr=False)  # the chat as it was, since an upgrade changes its id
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

    def button(self, words: str) -> Button:
        """The first button whose label holds these words."""
        for button in self.buttons:
            if words in button.text:
                return button
        raise LookupError(f"no button {words!r} among {[b.text for b in self.buttons]}")

    def to_json(self, *, nested: bool = False) -> Json:
        message: Json = {
            "message_id": self.id,
            "from": self.sender,
            "chat": self.place,
            "date": date(self.sent_at),
            **self.service,
        }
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


@dataclass(eq=False)
class Tap:
    """A press of a button, and the bot's answer once it comes."""

    id: str
    user: User
    message: Message = field(repr=False)
    data: str
    made_at: float
    answered_at: float | None = None
    text: str = ""
    alert: bool = False
    url: str | None = None

    @property
    def answered(self) -> bool:
        return self.answered_at is not None


def date(moment: float) -> int:
    """A date of 0 marks an inaccessible message, and a test's clock may start there."""
    return max(1, int(moment))
