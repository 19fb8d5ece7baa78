"""What a transaction leaves for the loops that wait for work."""

from dataclasses import dataclass, field
from math import inf


@dataclass
class Wakeups:
    """Only a hint that saves the loops a query: they also look in the database by themselves."""

    # When a message is due, by its chat and its class.
    chats: dict[tuple[int, int], float] = field(default_factory=dict)
    due_at: float = inf
    think_at: float = inf
    fallback_at: float = inf
    tournament_at: float = inf
    tables: set[int] = field(default_factory=set)  # that have changed, for the open pages
    background: bool = False

    def note_message(self, chat_id: int, message_class: int, due_at: float) -> None:
        key = chat_id, message_class
        self.chats[key] = min(self.chats.get(key, inf), due_at)

    def __bool__(self) -> bool:
        return self != Wakeups()
