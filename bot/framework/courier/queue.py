"""Which chat the courier serves next."""

from heapq import heappop, heappush
from math import inf

from storage.messages import MessageClass


class ChatQueue:
    """In each class the earliest due first; one message at a time in a chat, none while it rests.

    The heaps may hold outdated entries; the dicts decide. A chat that has nothing pending and has
    had its rest leaves no trace here.
    """

    def __init__(self) -> None:
        self._due: dict[int, dict[MessageClass, float]] = {}
        # Until when; keyed by the chat and whether turns must wait too.
        self._rests: dict[tuple[int, bool], float] = {}
        self._by_due: dict[MessageClass, list[tuple[float, int]]] = {c: [] for c in MessageClass}
        self._by_rest: list[tuple[float, tuple[int, bool]]] = []
        self.being_served: dict[int, float] = {}  # and since when

    def __len__(self) -> int:
        """How many chats it remembers."""
        return len(self._due.keys() | {chat for chat, _ in self._rests} | self.being_served.keys())

    def add(self, chat_id: int, message_class: MessageClass, due_at: float) -> None:
        due = self._due.setdefault(chat_id, {})
        if due_at < due.get(message_class, inf):
            due[message_class] = due_at
            if self._is_free(chat_id, message_class):
                heappush(self._by_due[message_class], (due_at, chat_id))

    def rest(self, chat_id: int, until: float, turns_too: bool = True) -> None:
        if until > self._rests.get(rest := (chat_id, turns_too), -inf):
            self._rests[rest] = until
            heappush(self._by_rest, (until, rest))

    def next_rested_at(self) -> float:
        return self._by_rest[0][0] if self._by_rest else inf

    def firsts(self, now: float) -> dict[MessageClass, tuple[float, int]]:
        """The due time and id of the chat to serve next, in each class that has one."""
        while self._by_rest and self._by_rest[0][0] <= now:
            until, rest = heappop(self._by_rest)
            if self._rests.get(rest) == until:
                del self._rests[rest]
                self._line_up(rest[0])
        firsts = {}
        for message_class, heap in self._by_due.items():
            while heap:
                due_at, chat_id = heap[0]
                current = self._due.get(chat_id, {}).get(message_class) == due_at
                if current and self._is_free(chat_id, message_class):
                    firsts[message_class] = heap[0]
                    break
                heappop(heap)
        return firsts

    def begin(self, chat_id: int, now: float) -> None:
        del self._due[chat_id]
        self.being_served[chat_id] = now

    def end(self, chat_id: int) -> None:
        del self.being_served[chat_id]
        self._line_up(chat_id)

    def _is_free(self, chat_id: int, message_class: MessageClass) -> bool:
        if (chat_id, True) in self._rests or chat_id in self.being_served:
            return False
        return message_class is MessageClass.TURN or (chat_id, False) not in self._rests

    def _line_up(self, chat_id: int) -> None:
        for message_class, due_at in self._due.get(chat_id, {}).items():
            if self._is_free(chat_id, message_class):
                heappush(self._by_due[message_class], (due_at, chat_id))
