"""Every place outside a table's document where a person's id or name is kept."""

from storage.database import Connection
from table.model import PersonId

# A private chat's id is its person's. The inbox keeps no update once it has been handled.
PLACES = (
    ("tables", "chat_id"),  # solo games and lessons
    ("messages", "chat_id"),
    ("messages", "person_id"),
    ("fallbacks", "person_id"),
    ("pages", "person_id"),
    ("pauses", "chat_id"),
    ("results", "person_id"),
    ("tallies", "person_id"),
    ("level_records", "person_id"),
    ("reviews", "person_id"),
    ("daily_tries", "person_id"),
    ("ratings", "person_id"),
    ("members", "person_id"),
    ("subscriptions", "person_id"),
    ("latecomers", "person_id"),
    ("veterans", "person_id"),
    ("people", "id"),
)


class Erasure:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def tables_naming(self, person: PersonId) -> list[int]:
        rows = await self._db.rows(
            "SELECT table_id FROM table_people WHERE person_id = ? ORDER BY table_id", person
        )
        return [row[0] for row in rows]

    async def erase(self, person: PersonId) -> None:
        for table, column in PLACES:
            await self._db.run(f"DELETE FROM {table} WHERE {column} = ?", person)
