"""People and groups that have asked a closed bot to let them play."""

from dataclasses import astuple, dataclass

from storage.queries import Queries

COLUMNS = "chat_id, name, language"
WAITING = "stage IN ('new', 'told')"


@dataclass(frozen=True)
class AccessRequest:
    chat_id: int
    name: str
    language: str


class AccessRequests(Queries):
    async def add(self, request: AccessRequest, now: float) -> bool:
        """False if they have asked before."""
        return await self._any(
            "INSERT INTO access_requests (chat_id, name, language, asked_at, stage)"
            " VALUES (?, ?, ?, ?, 'new') ON CONFLICT DO NOTHING RETURNING chat_id",
            *(*astuple(request), now),
        )

    async def has_asked(self, chat_id: int) -> bool:
        return await self._any("SELECT 1 FROM access_requests WHERE chat_id = ?", chat_id)

    async def waiting(self, most: int) -> list[AccessRequest]:
        sql = f"SELECT {COLUMNS} FROM access_requests WHERE {WAITING} ORDER BY asked_at, chat_id"
        return await self._all(AccessRequest, f"{sql} LIMIT ?", most)

    async def count_waiting(self) -> int:
        return sum(await self._column(f"SELECT COUNT(*) FROM access_requests WHERE {WAITING}"))

    async def take(self, chat_id: int) -> AccessRequest | None:
        sql = f"DELETE FROM access_requests WHERE chat_id = ? AND {WAITING} RETURNING {COLUMNS}"
        return await self._first(AccessRequest, sql, chat_id)

    async def refuse(self, chat_id: int | None) -> list[AccessRequest]:
        """`None` for all. Only the id is kept, so that they cannot ask again."""
        sql = (
            f"UPDATE access_requests SET stage = 'refused', name = '' WHERE {WAITING}"
            f" AND chat_id = COALESCE(?, chat_id) RETURNING {COLUMNS}"
        )
        return await self._all(AccessRequest, sql, chat_id)

    async def remove(self, chat_id: int) -> None:
        await self._db.run("DELETE FROM access_requests WHERE chat_id = ?", chat_id)

    async def any_new(self) -> bool:
        return await self._any("SELECT 1 FROM access_requests WHERE stage = 'new' LIMIT 1")

    async def mark_told(self, now: float, gap: float) -> bool:
        """False, and no change, if the owners were last told less than `gap` seconds ago."""
        due = await self._any(
            "UPDATE installation SET requests_told_at = ? WHERE ABS(requests_told_at - ?) >= ?"
            " RETURNING 1",
            *(now, now, gap),
        )
        if due:
            await self._db.run("UPDATE access_requests SET stage = 'told' WHERE stage = 'new'")
        return due
