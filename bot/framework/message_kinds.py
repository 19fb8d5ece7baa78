"""What a message is about, as it is stored until the courier draws it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, ClassVar, Self, dataclass_transform

from storage.messages import MessageClass, MessageRequest
from table.model import PersonId


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class MessageKind:
    """Each kind of message is declared where it is requested, and becomes a frozen dataclass:

        class Stats(MessageKind, kind="stats"):
            name: str

    The kind and the fields are stored, so none is ever renamed, and a new field has a default.
    Fields hold what JSON can. A kind that goes to crowds also gives its `message_class`.
    """

    kind: ClassVar[str]
    message_class: ClassVar[MessageClass | None]

    def __init_subclass__(cls, kind: str, message_class: MessageClass | None = None) -> None:
        dataclass(cls, frozen=True)
        cls.kind = kind
        cls.message_class = message_class

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> Self:
        return cls(**{f.name: facts[f.name] for f in fields(cls) if f.name in facts})

    def request(
        self,
        chat_id: int,
        key: str,
        due_at: float,
        /,
        *,
        thread_id: int = 0,
        table_id: int | None = None,
        person_id: PersonId | None = None,
        language: str | None = None,
        lasting: bool = False,
        anew: bool = False,
        message_id: int | None = None,
        picture: str | None = None,
        message_class: MessageClass | None = None,
    ) -> MessageRequest:
        """See `MessageRequest`. `language` is for a reader whose own is not stored."""
        return MessageRequest(
            chat_id,
            thread_id,
            key,
            self.kind,
            due_at,
            table_id=table_id,
            person_id=person_id,
            facts={**vars(self), "language": language} if language else vars(self),
            lasting=lasting,
            anew=anew,
            message_id=message_id,
            picture=picture,
            message_class=self.message_class if message_class is None else message_class,
        )


class Remark(MessageKind, kind="remark"):
    """A message that is just one text from the locales."""

    key: str
    facts: Mapping[str, int | str] = field(default_factory=dict)
    offer_game: bool = False


class Removal(MessageKind, kind="removal"):
    """Asks the courier to delete a message."""

    message_id: int


class ButtonRemoval(MessageKind, kind="button-removal"):
    """Asks the courier to take the buttons off a message that is too old to delete."""

    message_id: int


class Pinning(MessageKind, kind="pinning"):
    """Asks the courier to pin a message if the bot may, or to unpin it."""

    chat_id: int
    message_id: int
    pinned: bool


class Urgency(float, Enum):
    """Seconds added to a message's due time, during which later messages may overtake it."""

    TURN = 0.0
    REPLY = 1.0
    MOVER = 1.5
    GROUP = 2.5
    WAITING = 60.0


def removal(chat_id: int, message_id: int, now: float) -> MessageRequest:
    return Removal(message_id).request(chat_id, f"removal:{message_id}", now + Urgency.GROUP)
