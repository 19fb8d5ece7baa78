"""Who wants to be called when a lobby opens in a group."""

from collections.abc import Collection

from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId


class Subscriptions(Queries):
    async def add(self, chat_id: int, person: PersonId) -> None:
        self._db.changes(About.SUBSCRIPTIONS, person)
        await self._db.run(
            "INSERT INTO subscriptions (chat_id, person_id, called_at) VALUES (?, ?, 0)"
            " ON CONFLICT DO NOTHING",
            *(chat_id, person),
        )

    async def remove(self, chat_id: int, person: PersonId) -> None:
        self._db.changes(About.SUBSCRIPTIONS, person)
        await self._db.run(
            "DELETE FROM subscriptions WHERE chat_id = ? AND person_id = ?", chat_id, person
        )

    async def groups_of(self, person: PersonId) -> list[int]:
        self._db.reads(About.SUBSCRIPTIONS, person)
        return await self._column(
            "SELECT chat_id FROM subscriptions WHERE person_id = ? ORDER BY chat_id", person
        )

    async def call(
        self, chat_id: int, but_not: Collection[PersonId], rested_since: float, now: float
    ) -> list[PersonId]:
        """Returns the reachable subscribers who were not called lately, and marks them called."""
        skipped = (0, *but_not)
        called = await self._column(
            "UPDATE subscriptions SET called_at = ? WHERE chat_id = ? AND called_at <= ?"
            f" AND person_id NOT IN ({', '.join('?' * len(skipped))})"
            " AND EXISTS (SELECT 1 FROM people WHERE id = person_id AND reachable = TRUE)"
            " RETURNING person_id",
            *(now, chat_id, rested_since, *skipped),
        )
        return sorted(called)

    async def uncall(self, chat_id: int, table_id: int, kind: str) -> None:
        """Subscribers whose message about that lobby was never sent may be called again at once."""
        await self._db.run(
            "UPDATE subscriptions SET called_at = 0 WHERE chat_id = ? AND person_id IN"
            " (SELECT chat_id FROM messages WHERE table_id = ? AND kind = ? AND shown = 0)",
            *(chat_id, table_id, kind),
        )
