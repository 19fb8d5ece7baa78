"""What an owner's panel shows: counts and names, and nothing of any one game."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from storage.queries import Queries
from table.model import Phase


class Listed(StrEnum):
    """The panel's lists. Buttons and stored messages carry these values."""

    GROUPS = "groups"
    PEOPLE = "people"
    BANS = "bans"
    OWNERS = "owners"


NAME_OF = """COALESCE((SELECT name FROM people WHERE id = {0}),
    (SELECT title FROM chats WHERE id = {0}), '')"""
LATEST_FIRST = "ORDER BY (SELECT COALESCE(MAX({}), 0) FROM {} WHERE {}) DESC, 1"
LISTS = {
    Listed.GROUPS: f"SELECT chat_id, {NAME_OF.format('served_groups.chat_id')} FROM served_groups "
    + LATEST_FIRST.format("id", "tables", "tables.chat_id = served_groups.chat_id"),
    Listed.PEOPLE: "SELECT id, name FROM people "
    + LATEST_FIRST.format("table_id", "table_people", "person_id = people.id"),
    Listed.BANS: f"SELECT chat_id, {NAME_OF.format('bans.chat_id')} FROM bans ORDER BY 1",
    Listed.OWNERS: f"SELECT person_id, {NAME_OF.format('person_id')} FROM owners ORDER BY 1",
}


@dataclass(frozen=True)
class Activity:
    games: int
    people: int


@dataclass(frozen=True)
class Now:
    by_game: dict[str, Activity]
    lobbies: int


class Overview(Queries):
    async def now(self, chat_id: int | None = None) -> Now:
        rows = await self._db.rows(
            "SELECT id, chat_id, thread_id, document FROM tables"
            " WHERE ended_at IS NULL AND kind <> 'lesson' AND chat_id = COALESCE(?, chat_id)",
            chat_id,
        )
        tables = [self._documents.read(*row) for row in rows]
        playing = [table for table in tables if table.phase is Phase.PLAYING]
        games = Counter(table.rules.id for table in playing)
        seated = {(t.rules.id, p.person) for t in playing for p in t.players if p.stays}
        people = Counter(game for game, _ in seated)
        by_game = {game: Activity(games[game], people[game]) for game in sorted(games)}
        return Now(by_game, len(tables) - len(playing))

    async def finished(self, start: float, end: float) -> Activity:
        [row] = await self._db.rows(
            "SELECT COUNT(DISTINCT id), COUNT(DISTINCT person_id) FROM tables"
            " LEFT JOIN table_people ON table_id = id WHERE ended_at >= ? AND ended_at < ?"
            " AND phase = 'finished' AND kind <> 'lesson'",
            *(start, end),
        )
        return Activity(*row)

    async def listed(self, which: Listed, skip: int, most: int) -> list[tuple[int, str]]:
        """Ids and names."""
        rows = await self._db.rows(f"{LISTS[which]} LIMIT ? OFFSET ?", most, skip)
        return [(chat_id, name) for chat_id, name in rows]

    async def name_of(self, chat_id: int) -> str:
        [(name,)] = await self._db.rows(f"SELECT {NAME_OF.format('?')}", chat_id, chat_id)
        return str(name)
