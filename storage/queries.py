"""What the queries of every subject have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from storage.database import Connection
from storage.documents import Documents
from storage.subjects import Tracked
from storage.wakeups import Wakeups

Made = TypeVar("Made")


class Session:
    """One use of a connection, and what its queries share."""

    def __init__(self, connection: Connection, documents: Documents | None = None) -> None:
        """A command that reads no table gives no `documents`."""
        self.tracked = Tracked(connection)
        self.wakeups = Wakeups()
        self.documents = documents or Documents({})


class Queries:
    def __init__(self, session: Session) -> None:
        self._db = session.tracked
        self._wakeups = session.wakeups
        self._documents = session.documents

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
