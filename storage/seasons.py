"""Each group's points by the month."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId

PARTS = 840  # of a point, so that up to eight people share any number of points exactly


@dataclass(frozen=True)
class SeasonTotal:
    person: PersonId
    name: str
    other_name: str
    place: int  # shared by those with equal points
    points: Fraction
    games: int


class Seasons(Queries):
    async def add(self, table_id: int, points: Mapping[PersonId, Fraction]) -> None:
        await self._db.run_many(
            "INSERT INTO season_points (table_id, person_id, parts) VALUES (?, ?, ?)",
            [(table_id, person, int(points[person] * PARTS)) for person in sorted(points)],
        )

    async def totals(self, chat_id: int, start: float, end: float) -> list[SeasonTotal]:
        """Of the games that ended between these times, for those who still belong to the group."""
        self._db.reads(About.LADDER, chat_id)
        self._db.reads(About.MEMBERS, chat_id)
        rows = await self._db.rows(
            """SELECT people.id, name, other_name, RANK() OVER (ORDER BY SUM(parts) DESC),
                   SUM(parts), COUNT(*)
               FROM tables JOIN season_points ON table_id = tables.id
                   JOIN people ON people.id = person_id
               WHERE chat_id = ? AND ended_at >= ? AND ended_at < ?
                   AND NOT EXISTS (SELECT 1 FROM members WHERE members.person_id = people.id
                       AND members.chat_id = tables.chat_id AND present = FALSE)
               GROUP BY people.id, name, other_name
               ORDER BY SUM(parts) DESC, COUNT(*), people.id""",
            *(chat_id, start, end),
        )
        return [
            SeasonTotal(person, name, other_name, place, Fraction(parts, PARTS), games)
            for person, name, other_name, place, parts, games in rows
        ]
