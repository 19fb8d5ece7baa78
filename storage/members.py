"""The groups in which each person plays, and whether they still belong to them."""

from collections.abc import Collection

from storage.chats import Chat
from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId


class Members(Queries):
    async def add(self, chat_id: int, people: Collection[PersonId]) -> None:
        self._db.changes(About.MEMBERS, chat_id)
        await self._db.run_many(
            "INSERT INTO members (person_id, chat_id, number, present) VALUES (?, ?,"
            " (SELECT 1 + COALESCE(MAX(number), 0) FROM members WHERE person_id = ?), TRUE)"
            " ON CONFLICT (person_id, chat_id) DO UPDATE SET present = TRUE",
            [(person, chat_id, person) for person in sorted(people)],
        )

    async def set_present(self, chat_id: int, person: PersonId, present: bool) -> None:
        """Nothing is stored of someone who only watches."""
        if await self._db.rows(
            "UPDATE members SET present = ? WHERE person_id = ? AND chat_id = ? AND present <> ?"
            " RETURNING present",
            *(present, person, chat_id, present),
        ):
            self._db.changes(About.MEMBERS, chat_id)

    async def gone(self, chat_id: int) -> list[PersonId]:
        """Those who have left the group, and have not been seen there since."""
        self._db.reads(About.MEMBERS, chat_id)
        sql = "SELECT person_id FROM members WHERE chat_id = ? AND present = FALSE"
        return await self._column(sql, chat_id)

    async def title_for(self, person: PersonId, chat: Chat) -> str:
        """A person's second group of one title is numbered, and keeps its number."""
        self._db.reads(About.TITLE, chat.title)
        rows = await self._db.rows(
            "SELECT chat_id FROM members JOIN chats ON id = chat_id"
            " WHERE person_id = ? AND title = ? ORDER BY number, chat_id",
            *(person, chat.title),
        )
        number = 1 + next((at for at, (chat_id,) in enumerate(rows) if chat_id == chat.id), 0)
        return f"{chat.title} ({number})" if number > 1 else chat.title
