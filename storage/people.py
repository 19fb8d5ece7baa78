"""Those who have written to the bot in private."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId, Player, Table
from table.naming import renamed


@dataclass(frozen=True)
class Person:
    id: PersonId
    name: str
    language: str
    language_chosen: bool = False  # else it follows their Telegram setting
    reachable: bool = False
    pictures: bool = True
    confirm_moves: bool | None = None  # `None` until they have been offered it
    other_name: str = ""  # for when somebody else has the same name
    sees_personal: bool = False  # they have tapped a message in a group that they alone could see

    @property
    def gets_pictures(self) -> bool:
        return self.pictures

    @property
    def player(self) -> Player:
        """Ready to sit down."""
        return Player(self.id, self.name, other_name=self.other_name, reachable=self.reachable)


class People(Queries):
    async def get(self, person: PersonId) -> Person | None:
        self._db.reads(About.PERSON, person)
        rows = await self._db.rows(
            "SELECT name, language, language_chosen, reachable, pictures, confirm_moves,"
            " other_name, sees_personal FROM people WHERE id = ? {lock}",
            person,
        )
        if not rows:
            return None
        name, language, *switches, confirm, other_name, sees_personal = rows[0]
        chosen, reachable, pictures = map(bool, switches)
        confirm = None if confirm is None else bool(confirm)
        settings = (language, chosen, reachable, pictures, confirm)
        return Person(person, name, *settings, other_name, bool(sees_personal))

    async def save(self, person: Person) -> None:
        self._db.changes(About.PERSON, person.id)
        await self._db.run(
            """INSERT INTO people (id, name, language, language_chosen, reachable, pictures,
                   confirm_moves, other_name, sees_personal)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                   name = excluded.name, language = excluded.language,
                   language_chosen = excluded.language_chosen, reachable = excluded.reachable,
                   pictures = excluded.pictures, confirm_moves = excluded.confirm_moves,
                   other_name = excluded.other_name, sees_personal = excluded.sees_personal""",
            *astuple(person),
        )

    async def named_as_today(self, table: Table) -> Table:
        """For a table that has ended. A live one's names are changed as its people's do."""
        self._db.reads(About.PERSON, *table.people)
        if not (people := sorted(table.people)):
            return table
        rows = await self._db.rows(
            f"SELECT id, name, other_name FROM people WHERE id IN ({', '.join('?' * len(people))})",
            *people,
        )
        return renamed(table, {person: (name, other_name) for person, name, other_name in rows})

    async def newcomers(self, people: Collection[PersonId], game: str) -> set[PersonId]:
        """Those of them who have never finished this game."""
        self._db.reads(About.RECORD, *people)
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
        self._db.changes(About.RECORD, *people)
        await self._db.run_many(
            "INSERT INTO veterans (person_id, game) VALUES (?, ?) ON CONFLICT DO NOTHING",
            [(person, game) for person in sorted(people)],
        )
