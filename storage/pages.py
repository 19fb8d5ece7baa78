"""The Mini App's pages that somebody is looking at, and what is held back from their chats."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from storage.queries import Queries
from table.model import PersonId

KEYS = "SELECT table_id, person_id, page FROM pages"
ONE_PAGE = "table_id = ? AND person_id = ? AND page = ?"
ONE_PERSON = "table_id = ? AND person_id = ?"


@dataclass(frozen=True, order=True)
class PageKey:
    table_id: int
    person: PersonId
    page: str  # tells one person's devices apart


@dataclass(frozen=True)
class HeldBack:
    """What was kept from a chat while its page was open."""

    hand: bool
    ring: bool


class Pages(Queries):
    async def mark_seen(self, pages: Iterable[tuple[PageKey, float]]) -> None:
        """Notes that these pages are open. A new one inherits what was held back from the chat."""
        await self._db.run_many(
            f"""INSERT INTO pages (table_id, person_id, page, seen_at, stale_since, called_at)
               SELECT table_id, person_id, CAST(? AS TEXT), CAST(? AS DOUBLE PRECISION),
                   (SELECT MIN(stale_since) FROM pages WHERE {ONE_PERSON}),
                   (SELECT MIN(called_at) FROM pages WHERE {ONE_PERSON})
               FROM table_people WHERE {ONE_PERSON} AND live = TRUE
               ON CONFLICT (table_id, person_id, page) DO UPDATE SET seen_at = excluded.seen_at""",
            [(key.page, at, *(key.table_id, key.person) * 3) for key, at in pages],
        )

    async def mark_turn_shown(self, turns: Iterable[tuple[PageKey, int, float]]) -> None:
        """For the turn clock, this counts as the hand's arrival in the chat."""
        await self._db.run_many(
            "UPDATE messages SET shown_turn = ?, shown_at = ? WHERE table_id = ? AND chat_id = ?"
            " AND lasting = TRUE AND kind = 'hand' AND (shown_turn IS NULL OR shown_turn <> ?)",
            [(turn, at, key.table_id, key.person, turn) for key, turn, at in turns],
        )

    async def hold_back(
        self, table_id: int, people: Collection[PersonId], called: PersonId | None, now: float
    ) -> set[PersonId]:
        """Those of the people who are on a page, and whose hands are now behind."""
        held = await self._column(
            f"""UPDATE pages SET stale_since = COALESCE(stale_since, ?),
                   called_at = CASE WHEN person_id = ? THEN COALESCE(called_at, ?) END
               WHERE table_id = ? AND person_id IN ({", ".join("?" * len(people))})
               RETURNING person_id""",
            *(now, called, now, table_id, *people),
        )
        return set(held)

    async def mark_fresh(self, table_id: int, person: PersonId, answered: bool) -> None:
        """Notes that the chat's hand is being updated. If they `answered` there, it won't ring."""
        ring = ", called_at = NULL" if answered else ""
        sql = f"UPDATE pages SET stale_since = NULL{ring} WHERE {ONE_PERSON}"
        await self._db.run(sql, table_id, person)

    async def any_open(self) -> bool:
        return await self._any("SELECT 1 FROM pages LIMIT 1")

    async def quiet(self, since: float, on_turn_since: float) -> list[PageKey]:
        sql = f"{KEYS} WHERE seen_at < ? OR (seen_at < ? AND called_at < ?) ORDER BY 1, 2"
        return await self._all(PageKey, sql, since, on_turn_since, on_turn_since)

    async def stalest(self, since: float) -> PageKey | None:
        sql = f"{KEYS} WHERE stale_since < ? ORDER BY stale_since, table_id, person_id LIMIT 1"
        return await self._first(PageKey, sql, since)

    async def close(self, key: PageKey) -> HeldBack:
        """Nothing is released while the person has another page."""
        gone = await self._db.rows(
            f"DELETE FROM pages WHERE {ONE_PAGE} RETURNING stale_since, called_at",
            *(key.table_id, key.person, key.page),
        )
        sql = f"SELECT 1 FROM pages WHERE {ONE_PERSON}"
        if not gone or await self._db.rows(sql, key.table_id, key.person):
            return HeldBack(hand=False, ring=False)
        return HeldBack(hand=gone[0][0] is not None, ring=gone[0][1] is not None)

    async def close_all(self, table_id: int) -> None:
        await self._db.run("DELETE FROM pages WHERE table_id = ?", table_id)

    def changed(self, table_id: int) -> None:
        """Tells this process's pages, once the transaction commits."""
        self._wakeups.tables.add(table_id)

    async def broadcast(self, text: str) -> None:
        await self._db.broadcast(text)
