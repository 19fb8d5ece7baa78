"""People and groups that have asked a closed bot to let them play."""

from dataclasses import astuple, dataclass

from storage.queries import Queries

WAITING = "stage IN ('new', 'told')"


@dataclass(frozen=True)
class AccessRequest:
    chat_id: int
    name: str
    language: str


class AccessRequests(Queries):
    async def add(self, request: AccessRequest, now: float) -> bool:
        """False if they have asked before."""
        return bool(
            await self._db.rows(
                "INSERT INTO access_requests (chat_id, name, language, asked_at, stage)"
                " VALUES (?, ?, ?, ?, 'new') ON CONFLICT DO NOTHING RETURNING chat_id",
                *(*astuple(request), now),
            )
        )

    async def has_asked(self, chat_id: int) -> bool:
        return bool(await self._db.rows("SELECT 1 FROM access_requests WHERE chat_id = ?", chat_id))

    async def waiting(self, most: int) -> list[AccessRequest]:
        rows = await self._db.rows(
            f"SELECT chat_id, name, language FROM access_requests WHERE {WAITING}"
            " ORDER BY asked_at, chat_id LIMIT ?",
            most,
        )
        return [AccessRequest(*row) for row in rows]

    async def count_waiting(self) -> int:
        return sum(await self._column(f"SELECT COUNT(*) FROM access_requests WHERE {WAITING}"))

    async def take(self, chat_id: int) -> AccessRequest | None:
        rows = await self._db.rows(
            f"DELETE FROM access_requests WHERE chat_id = ? AND {WAITING}"
            " RETURNING chat_id, name, language",
            chat_id,
        )
        return AccessRequest(*rows[0]) if rows else None

    async def refuse(self, chat_id: int | None) -> list[AccessRequest]:
        """`None` for all. Only the id is kept, so that they cannot ask again."""
        whose, parameters = ("", []) if chat_id is None else (" AND chat_id = ?", [chat_id])
        rows = await self._db.rows(
            f"UPDATE access_requests SET stage = 'refused', name = '' WHERE {WAITING}{whose}"
            " RETURNING chat_id, name, language",
            *parameters,
        )
        return [AccessRequest(*row) for row in rows]

    async def remove(self, chat_id: int) -> None:
        await self._db.run("DELETE FROM access_requests WHERE chat_id = ?", chat_id)

    async def any_new(self) -> bool:
        return bool(
            await self._db.rows("SELECT 1 FROM access_requests WHERE stage = 'new' LIMIT 1")
        )

    async def mark_told(self, now: float, gap: float) -> bool:
        """False, and no change, if the owners were last told less than `gap` seconds ago."""
        due = await self._db.rows(
            "UPDATE installation SET requests_told_at = ? WHERE ABS(requests_told_at - ?) >= ?"
            " RETURNING 1",
            *(now, now, gap),
        )
        if due:
            await self._db.run("UPDATE access_requests SET stage = 'told' WHERE stage = 'new'")
        return bool(due)
