"""What the queries of every subject have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from storage.database import Connection
from storage.subjects import Tracked
from storage.wakeups import Wakeups

Made = TypeVar("Made")


class Queries:
    def __init__(self, connection: Connection, wakeups: Wakeups | None = None) -> None:
        """A command that works without a `Store` has no loops to wake, and gives no `wakeups`."""
        self._db = connection if isinstance(connection, Tracked) else Tracked(connection)
        self._wakeups = Wakeups() if wakeups is None else wakeups

    async def _any(self, sql: str, *parameters: object) -> bool:
        return bool(await self._db.rows(sql, *parameters))

    async def _column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self._db.rows(sql, *parameters)]

    async def _all(self, make: Callable[..., Made], sql: str, *parameters: object) -> list[Made]:
        """`make` is called with the columns of each row."""
        return [make(*row) for row in await self._db.rows(sql, *parameters)]

    async def _first(self, make: Callable[..., Made], sql: str, *parameters: object) -> Made | None:
        rows = await self._db.rows(sql, *parameters)
        return make(*rows[0]) if rows else None
