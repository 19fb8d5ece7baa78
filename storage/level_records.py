"""Each person's record against each level of computer."""

from dataclasses import dataclass

from games.kit.game import Level
from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId


@dataclass(frozen=True)
class LevelRecord:
    game: str
    level: Level
    games: int
    wins: int


class LevelRecords(Queries):
    async def add(self, person: PersonId, game: str, level: Level, won: bool) -> None:
        self._db.changes(About.RECORD, person)
        await self._db.run(
            """INSERT INTO level_records (person_id, game, level, games, wins)
               VALUES (?, ?, ?, 1, ?) ON CONFLICT (person_id, game, level) DO UPDATE SET
                   games = level_records.games + 1, wins = level_records.wins + excluded.wins""",
            *(person, game, level.value, int(won)),
        )

    async def of(self, person: PersonId) -> list[LevelRecord]:
        """The weakest level first."""
        self._db.reads(About.RECORD, person)
        rows = await self._db.rows(
            "SELECT game, level, games, wins FROM level_records WHERE person_id = ?", person
        )
        found = (LevelRecord(game, Level(level), games, wins) for game, level, games, wins in rows)
        return sorted(found, key=lambda record: list(Level).index(record.level))

    async def take_from_backlog(self, most: int) -> list[int]:
        """Tables that were counted before there were these records."""
        return await self._column(
            "DELETE FROM level_backlog WHERE table_id IN"
            " (SELECT table_id FROM level_backlog ORDER BY table_id LIMIT ?) RETURNING table_id",
            most,
        )
