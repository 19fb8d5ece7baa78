"""What the queries of every subject have in common."""

from typing import Any

from storage.database import Connection
from storage.subjects import Tracked


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._db = connection if isinstance(connection, Tracked) else Tracked(connection)

    async def _column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self._db.rows(sql, *parameters)]

    async def _move_rows(self, table: str, key: str, old_id: int, new_id: int) -> None:
        """To the supergroup that a group became. They take the place of its rows of that key."""
        await self._db.run(
            f"DELETE FROM {table} WHERE chat_id = ? AND ({key}) IN"
            f" (SELECT {key} FROM {table} WHERE chat_id = ?)",
            *(new_id, old_id),
        )
        await self._db.run(f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?", new_id, old_id)
