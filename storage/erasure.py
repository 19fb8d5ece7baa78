"""Every place outside a table's document where a person's id or name is kept."""

from dataclasses import dataclass

from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId

# A private chat's id is its person's. The inbox keeps no update once it has been handled.
# A ban is left out, or /forgetme would lift it.
PLACES = (
    ("messages", "chat_id"),
    ("messages", "person_id"),
    ("fallbacks", "person_id"),
    ("pages", "person_id"),
    ("pauses", "chat_id"),
    ("tallies", "person_id"),
    ("level_records", "person_id"),
    ("daily_tries", "person_id"),
    ("ratings", "person_id"),
    ("members", "person_id"),
    ("subscriptions", "person_id"),
    ("latecomers", "person_id"),
    ("tournament_people", "person_id"),
    ("veterans", "person_id"),
    ("owners", "person_id"),
    ("passes", "person_id"),
    ("access_requests", "chat_id"),
    ("people", "id"),
)
# These have a row for each game, with its `table_id` and a `person_id`, and go a game at a time.
PLACES_BY_GAME = ("results", "season_points", "reviews", "table_people")


@dataclass(frozen=True)
class PendingErasure:
    person: PersonId
    last_ended_at: float  # a later game was played after they came back


class Erasure(Queries):
    async def everyone(self) -> set[PersonId]:
        """Everyone of whom anything is kept."""
        places = (*PLACES, ("table_people", "person_id"))
        sql = " UNION ".join(f"SELECT {c} FROM {table} WHERE {c} > 0" for table, c in places)
        return set(await self._column(sql))

    async def begin(self, person: PersonId) -> PendingErasure:
        """Erases all but their past games, and notes that those are to go too."""
        self._db.changes(About.PERSON, person)
        for table, column in PLACES:
            await self._db.run(f"DELETE FROM {table} WHERE {column} = ?", person)
        [(last_ended_at,)] = await self._db.rows(
            "INSERT INTO erasures (person_id, last_ended_at) VALUES (?,"
            " (SELECT COALESCE(MAX(ended_at), 0) FROM tables WHERE ended_at IS NOT NULL))"
            " ON CONFLICT (person_id) DO UPDATE SET last_ended_at = excluded.last_ended_at"
            " RETURNING last_ended_at",
            person,
        )
        self._wakeups.background = True
        return PendingErasure(person, last_ended_at)

    async def pending(self) -> list[PersonId]:
        return await self._column("SELECT person_id FROM erasures ORDER BY last_ended_at, 1")

    async def lock(self, person: PersonId) -> PendingErasure | None:
        sql = "SELECT person_id, last_ended_at FROM erasures WHERE person_id = ? {lock}"
        return await self._first(PendingErasure, sql, person)

    async def games_left(self, erasure: PendingErasure, most: int) -> list[int]:
        """The latest first, since a rematch could carry a name from them to a new table."""
        return await self._column(
            "SELECT table_id FROM table_people WHERE person_id = ? AND live = FALSE"
            " AND (SELECT ended_at FROM tables WHERE id = table_id) <= ?"
            " ORDER BY table_id DESC LIMIT ?",
            *(erasure.person, erasure.last_ended_at, most),
        )

    async def delete_if_private(self, table_id: int, person: PersonId) -> bool:
        """A solo game or a lesson is nobody else's, so it goes whole."""
        sql = "DELETE FROM tables WHERE id = ? AND chat_id = ? RETURNING id"
        return await self._any(sql, table_id, person)

    async def erase_from_game(self, table_id: int, person: PersonId) -> None:
        for table in PLACES_BY_GAME:
            sql = f"DELETE FROM {table} WHERE table_id = ? AND person_id = ?"
            await self._db.run(sql, table_id, person)

    async def finish(self, person: PersonId) -> None:
        await self._db.run("DELETE FROM erasures WHERE person_id = ?", person)
