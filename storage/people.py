"""Those who have written to the bot in private."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

from storage.database import Connection
from table.model import PersonId


@dataclass(frozen=True)
class Person:
    id: PersonId
    name: str
    language: str
    language_chosen: bool = False  # else it follows their Telegram setting
    reachable: bool = False
    pictures: bool = True

    @property
    def gets_pictures(self) -> bool:
        return self.pictures


class People:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def get(self, person: PersonId) -> Person | None:
        rows = await self._db.rows(
            "SELECT name, language, language_chosen, reachable, pictures FROM people"
            " WHERE id = ? {lock}",
            person,
        )
        return Person(person, rows[0][0], rows[0][1], *map(bool, rows[0][2:])) if rows else None

    async def save(self, person: Person) -> None:
        await self._db.run(
            "INSERT INTO people (id, name, language, language_chosen, reachable, pictures)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name,"
            " language = excluded.language, language_chosen = excluded.language_chosen,"
            " reachable = excluded.reachable, pictures = excluded.pictures",
            *astuple(person),
        )

    async def newcomers(self, people: Collection[PersonId], game: str) -> set[PersonId]:
        """Those of them who have never finished this game."""
        if not people:
            return set()
        veterans = await self._db.rows(
            "SELECT person_id FROM veterans"
            f" WHERE game = ? AND person_id IN ({', '.join('?' * len(people))})",
            game,
            *people,
        )
        return set(people) - {row[0] for row in veterans}

    async def add_veterans(self, people: Collection[PersonId], game: str) -> None:
        await self._db.run_many(
            "INSERT INTO veterans (person_id, game) VALUES (?, ?) ON CONFLICT DO NOTHING",
            [(person, game) for person in sorted(people)],
        )
