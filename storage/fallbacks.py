"""Hands that are not sent to the private chat yet, since a personal message is showing them."""

import json
from dataclasses import dataclass, replace

from storage.documents import compact
from storage.messages import MessageClass, MessageRequest
from storage.queries import Queries
from table.model import PersonId

THEIRS = "table_id = ? AND person_id = ?"


@dataclass(frozen=True)
class Fallback:
    request: MessageRequest
    check_at: float  # when to send it, if the personal message is still not up to date
    send_at: float | None = None  # when to send it in any case, unless it has been cancelled


class Fallbacks(Queries):
    """One for each person at a table. Times are on the wall clock."""

    async def hold(self, fallback: Fallback) -> None:
        request = fallback.request
        await self._db.run(
            "INSERT INTO fallbacks (table_id, person_id, request, check_at, send_at)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT (table_id, person_id) DO UPDATE SET"
            " request = excluded.request, check_at = excluded.check_at, send_at = excluded.send_at",
            *(request.table_id, request.chat_id, compact(vars(request))),
            *(fallback.check_at, fallback.send_at),
        )
        self._wakeups.fallback_at = min(self._wakeups.fallback_at, fallback.check_at)

    async def take(self, table_id: int, person: PersonId) -> Fallback | None:
        """Removes and returns the held request, if any, which cancels it."""
        rows = await self._db.rows(
            f"DELETE FROM fallbacks WHERE {THEIRS} RETURNING request, check_at, send_at",
            *(table_id, person),
        )
        if not rows:
            return None
        stored, check_at, send_at = rows[0]
        request = MessageRequest(**json.loads(stored))
        request = replace(request, message_class=MessageClass(request.class_or_default()))
        return Fallback(request, check_at, send_at)

    async def next_to_check(self) -> tuple[float, int, PersonId] | None:
        rows = await self._db.rows(
            "SELECT check_at, table_id, person_id FROM fallbacks ORDER BY 1, 2, 3 LIMIT 1"
        )
        return (rows[0][0], rows[0][1], rows[0][2]) if rows else None
