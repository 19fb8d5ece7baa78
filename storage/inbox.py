"""Updates from Telegram, stored before they are confirmed."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass

from games.kit.game import Json
from storage.queries import Queries


@dataclass(frozen=True)
class StoredUpdate:
    update_id: int
    received_at: float
    body: Json


@dataclass(frozen=True)
class Touch:
    """Checksums of a tap: the person, the message's buttons and the one pressed."""

    person: int  # stored as `finger`
    screen: int | None
    button: int


class Inbox(Queries):
    async def add(
        self, bodies: Sequence[Json], now: float, touches: Mapping[int, Touch] | None = None
    ) -> list[StoredUpdate]:
        """Store the updates, and return those that are not repeats. `touches` are by update."""
        fresh = {body["update_id"]: body for body in bodies}
        values: list[object] = []
        for id_, body in fresh.items():
            touch = (touches or {}).get(id_)
            values += (id_, now, json.dumps(body), *(astuple(touch) if touch else [None] * 3))
        added = await self._db.rows(
            "INSERT INTO inbox (update_id, received_at, body, finger, screen, button)"
            f" VALUES {', '.join(['(?, ?, ?, ?, ?, ?)'] * len(fresh))}"
            " ON CONFLICT (update_id) DO NOTHING RETURNING update_id",
            *values,
        )
        return [StoredUpdate(id_, now, fresh[id_]) for id_ in sorted(row[0] for row in added)]

    async def last_touches(
        self, people: Collection[int], since: float, until: float
    ) -> dict[int, tuple[Touch, bool]]:
        """Each person's latest tap in that time, and whether its update has been handled."""
        rows = await self._db.rows(
            "SELECT finger, screen, button, body IS NULL FROM inbox WHERE received_at > ?"
            " AND received_at < ?"
            f" AND finger IN ({', '.join('?' * len(people))}) ORDER BY received_at, update_id",
            *(since, until, *people),
        )
        return {row[0]: (Touch(row[0], row[1], row[2]), bool(row[3])) for row in rows}

    async def waiting(self, received_by: float, most: int) -> list[StoredUpdate]:
        rows = await self._db.rows(
            "SELECT update_id, received_at, body FROM inbox"
            " WHERE body IS NOT NULL AND received_at <= ? ORDER BY received_at, update_id LIMIT ?",
            received_by,
            most,
        )
        return [StoredUpdate(id_, at, json.loads(body)) for id_, at, body in rows]

    async def waiting_since(self) -> float | None:
        sql = "SELECT received_at FROM inbox WHERE body IS NOT NULL ORDER BY 1 LIMIT 1"
        return await self._first(float, sql)

    async def any_since(self, since: float) -> bool:
        return await self._any("SELECT 1 FROM inbox WHERE received_at > ? LIMIT 1", since)

    async def claim(self, update_id: int) -> bool:
        """Mark the update done, unless it is already. It holds only if the transaction commits."""
        sql = "UPDATE inbox SET body = NULL WHERE update_id = ? AND body IS NOT NULL RETURNING 1"
        return await self._any(sql, update_id)

    async def prune(self, received_before: float) -> None:
        await self._db.run(
            "DELETE FROM inbox WHERE received_at < ? AND body IS NULL", received_before
        )
