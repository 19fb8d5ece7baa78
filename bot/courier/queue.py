"""Which chat the courier serves next."""

from heapq import heappop, heappush
from math import inf


class ChatQueue:
    """The earliest due first, one message at a time in a chat, and none while it rests.

    The heaps may hold outdated entries; the dicts decide. A chat that is owed nothing and has had
    its rest leaves no trace here.
    """

    def __init__(self) -> None:
        self._due: dict[int, float] = {}
        self._rests: dict[int, float] = {}
        self._by_due: list[tuple[float, int]] = []
        self._by_rest: list[tuple[float, int]] = []
        self.being_served: dict[int, float] = {}  # and since when

    def __len__(self) -> int:
        """How many chats it remembers."""
        return len(self._due.keys() | self._rests.keys() | self.being_served.keys())

    def owe(self, chat_id: int, due_at: float) -> None:
        if due_at < self._due.get(chat_id, inf):
            self._due[chat_id] = due_at
            self._line_up(chat_id)

    def rest(self, chat_id: int, until: float) -> None:
        if until > self._rests.get(chat_id, -inf):
            self._rests[chat_id] = until
            heappush(self._by_rest, (until, chat_id))

    def next_rested_at(self) -> float:
        return self._by_rest[0][0] if self._by_rest else inf

    def first(self, now: float) -> tuple[float, int] | None:
        """The due time and id of the chat to serve next."""
        while self._by_rest and self._by_rest[0][0] <= now:
            until, chat_id = heappop(self._by_rest)
            if self._rests.get(chat_id) == until:
                del self._rests[chat_id]
                self._line_up(chat_id)
        while self._by_due:
            due_at, chat_id = self._by_due[0]
            if self._due.get(chat_id) == due_at and self._is_free(chat_id):
                return due_at, chat_id
            heappop(self._by_due)
        return None

    def begin(self, chat_id: int, now: float) -> None:
        del self._due[chat_id]
        self.being_served[chat_id] = now

    def end(self, chat_id: int) -> None:
        del self.being_served[chat_id]
        self._line_up(chat_id)

    def _is_free(self, chat_id: int) -> bool:
        return chat_id not in self._rests and chat_id not in self.being_served

    def _line_up(self, chat_id: int) -> None:
        if chat_id in self._due and self._is_free(chat_id):
            heappush(self._by_due, (self._due[chat_id], chat_id))
