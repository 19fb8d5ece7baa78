"""The marks that forgotten people leave for a while: keyed hashes, which name nobody."""

import json
from collections.abc import Iterable, Sequence
from enum import StrEnum

from storage.database import Row
from storage.documents import compact
from storage.queries import Queries

COLUMNS = "mark, forgotten_at, expires_at, deals"

Deal = tuple[int, str]  # a day, and a game


class Stage(StrEnum):
    CARRIED_OVER = "carried-over"  # into a restored backup, which still holds the person
    ERASED = "erased"
    WIPED = "wiped"  # from the unused parts of the database's files too


class Forgotten(Queries):
    async def add(self, mark: str, now: float, expires_at: float, deals: Sequence[Deal]) -> None:
        await self._insert([(mark, now, expires_at, compact(deals))], Stage.ERASED)

    async def took(self, mark: str, deal: Deal) -> bool:
        rows = await self._db.rows("SELECT deals FROM forgotten WHERE mark = ?", mark)
        return any(list(deal) in json.loads(deals) for (deals,) in rows)

    async def stages(self) -> set[Stage]:
        return set(await self._all(Stage, "SELECT DISTINCT stage FROM forgotten"))

    async def advance(self, stage: Stage, to: Stage) -> set[str]:
        """Returns the marks that were at that stage."""
        sql = "UPDATE forgotten SET stage = ? WHERE stage = ? RETURNING mark"
        return set(await self._column(sql, to.value, stage.value))

    async def unexpired(self, now: float) -> Sequence[Row]:
        """For `carry_over`."""
        return await self._db.rows(f"SELECT {COLUMNS} FROM forgotten WHERE expires_at > ?", now)

    async def carry_over(self, rows: Iterable[Row]) -> None:
        """Adds marks to a restored backup. Those that it has already are left as they are.

        Their people were forgotten before the backup was made, and may have come back since.
        """
        await self._insert(rows, Stage.CARRIED_OVER)

    async def prune(self, now: float) -> None:
        await self._db.run("DELETE FROM forgotten WHERE expires_at <= ?", now)

    async def _insert(self, rows: Iterable[Row], stage: Stage) -> None:
        await self._db.run_many(
            f"INSERT INTO forgotten ({COLUMNS}, stage) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING",
            [(*row, stage.value) for row in rows],
        )
