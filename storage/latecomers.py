"""Who tapped "Count me in next" in a group, and still waits for a seat."""

from storage.queries import Queries
from table.model import PersonId


class Latecomers(Queries):
    async def add(self, chat_id: int, thread_id: int, person: PersonId) -> None:
        await self._db.run(
            "INSERT INTO latecomers (chat_id, thread_id, person_id) VALUES (?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            *(chat_id, thread_id, person),
        )

    async def has(self, chat_id: int, person: PersonId) -> bool:
        sql = "SELECT 1 FROM latecomers WHERE chat_id = ? AND person_id = ?"
        return await self._any(sql, chat_id, person)

    async def waiting(self, chat_id: int, thread_id: int) -> list[PersonId]:
        return await self._column(
            "SELECT person_id FROM latecomers WHERE chat_id = ? AND thread_id = ? ORDER BY 1",
            *(chat_id, thread_id),
        )

    async def remove(self, chat_id: int, person: PersonId) -> None:
        await self._db.run(
            "DELETE FROM latecomers WHERE chat_id = ? AND person_id = ?", chat_id, person
        )
