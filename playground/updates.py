"""The queue of updates that wait for the bot, and long polling."""

import asyncio
import itertools
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from playground.errors import ApiError, Json

NOT_BY_DEFAULT = ("chat_member", "message_reaction", "message_reaction_count")
TAP_SECONDS = 150  # how long a tap waits for the bot to fetch it
UPDATE_SECONDS = 24 * 3600  # how long any other update waits
WEEK = 7 * 24 * 3600
FIRST_ID = 700_000_001
# An offset further than this beyond the newest update confirms nothing.
OFFSET_SLACK = 10


@dataclass(frozen=True)
class Pending:
    update: Json
    lane: int  # a webhook gets the updates of one lane in order
    expires_at: float


class Updates:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.pending: OrderedDict[int, Pending] = OrderedDict()
        self.allowed: list[str] = []
        self.next_id = FIRST_ID
        self.watchers: list[Callable[[Json], object]] = []
        self._clock = clock
        self._last_at = clock()
        self._poll: asyncio.Future[ApiError | None] | None = None

    def add(self, kind: str, content: Json, lane: int) -> None:
        if (kind not in self.allowed) if self.allowed else (kind in NOT_BY_DEFAULT):
            return
        now = self._clock()
        if now - self._last_at > WEEK:
            # Telegram starts again at random; a lower id is the case that hurts.
            self.pending.clear()
            self.next_id = self.next_id // 2 + 1
        self._last_at = now
        update = {"update_id": self.next_id, kind: content}
        life = TAP_SECONDS if kind == "callback_query" else UPDATE_SECONDS
        self.pending[self.next_id] = Pending(update, lane, now + life)
        self.next_id += 1
        for watcher in self.watchers:
            watcher(update)
        self.end_poll()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self.end_poll(
            ApiError(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        )
        self._confirm(offset)
        updates = self._oldest(limit)
        if updates or timeout <= 0:
            return updates
        poll = self._poll = asyncio.get_running_loop().create_future()
        try:
            await asyncio.wait([poll], timeout=timeout)
            if poll.done() and (error := poll.result()):
                raise error
        finally:
            poll.cancel()
        return self._oldest(limit)

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            offset += self.next_id
        if offset <= self.next_id + OFFSET_SLACK:
            while self.pending and next(iter(self.pending)) < offset:
                self.pending.popitem(last=False)

    def _oldest(self, limit: int) -> list[Json]:
        now = self._clock()
        while True:
            oldest = list(itertools.islice(self.pending.values(), limit))
            expired = [pending for pending in oldest if pending.expires_at < now]
            if not expired:
                return [pending.update for pending in oldest]
            for pending in expired:
                del self.pending[pending.update["update_id"]]
