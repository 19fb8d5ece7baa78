"""Messages in a group that one person alone sees: at most one for each person at a table."""

from storage.deliveries import PendingMessage
from storage.messages import MessageClass, MessageRequest
from storage.queries import Queries
from table.model import PersonId

WHOLE_SERVER = 0  # in place of a chat's id
THEIRS = "personal = TRUE AND table_id = ? AND person_id = ?"


class PersonalMessages(Queries):
    async def open(self, request: MessageRequest, tap_id: str, now: float) -> None:
        """Makes a requested message personal. Telegram takes one only in answer to a tap."""
        await self._db.run(
            "UPDATE messages SET personal = TRUE, tap_id = ?, tapped_at = ?"
            " WHERE chat_id = ? AND thread_id = ? AND topic = ?",
            *(tap_id, now, request.chat_id, request.thread_id, request.key),
        )

    async def opened_at(self, table_id: int, person: PersonId) -> float | None:
        sql = f"SELECT tapped_at FROM messages WHERE {THEIRS}"
        return await self._first(float, sql, table_id, person)

    async def redraw(
        self, table_id: int, person: PersonId, due_at: float, message_class: MessageClass
    ) -> None:
        """Nothing happens if they have none. A turn that has passed is no longer urgent."""
        for chat_id, first_due_at, class_ in await self._db.rows(
            f"""UPDATE messages SET wanted = wanted + 1,
                   due_at = CASE WHEN due_at < ? THEN due_at ELSE ? END,
                   message_class = CASE WHEN tap_id IS NULL THEN ? ELSE message_class END
               WHERE {THEIRS} RETURNING chat_id, due_at, message_class""",
            *(due_at, due_at, int(message_class), table_id, person),
        ):
            self._wakeups.note_message(chat_id, class_, first_due_at)

    async def send_again(self, table_id: int, person: PersonId, due_at: float) -> None:
        """Its last edit seems not to have arrived."""
        await self._db.run(
            "UPDATE messages SET digest = NULL, picture = CASE WHEN picture <> '' THEN '?' END"
            f" WHERE {THEIRS} AND due_at IS NULL",
            *(table_id, person),
        )
        await self.redraw(table_id, person, due_at, MessageClass.TURN)

    async def is_up_to_date(self, table_id: int, person: PersonId) -> bool:
        sql = f"SELECT 1 FROM messages WHERE {THEIRS} AND due_at IS NULL AND digest IS NOT NULL"
        return await self._any(sql, table_id, person)

    async def readers(self, table_id: int) -> dict[PersonId, bool]:
        """Who has a personal message at this table, and whether they are known to see it."""
        rows = await self._db.rows(
            "SELECT person_id, sees_personal FROM messages JOIN people ON people.id = person_id"
            " WHERE personal = TRUE AND table_id = ?",
            table_id,
        )
        return {person: bool(sees) for person, sees in rows}

    # The courier's side

    async def mark_sent(
        self, pending: PendingMessage, ephemeral_id: int, picture: str | None
    ) -> None:
        """It stays pending, since it is still empty. Whatever had this id before has expired."""
        await self._db.run(
            "UPDATE messages SET ephemeral_id = NULL, digest = NULL"
            " WHERE chat_id = ? AND ephemeral_id = ?",
            *(pending.chat_id, ephemeral_id),
        )
        await self._db.run(
            "UPDATE messages SET ephemeral_id = ?, digest = NULL, picture = ? WHERE id = ?",
            *(ephemeral_id, picture, pending.id),
        )
        await self.spend_tap(pending)

    async def spend_tap(self, pending: PendingMessage) -> None:
        sql = "UPDATE messages SET tap_id = NULL WHERE id = ? AND tap_id = ?"
        await self._db.run(sql, pending.id, pending.personal and pending.personal.tap_id)

    async def give_up(self, pending: PendingMessage) -> None:
        """Drops the message, unless a later tap has asked for another."""
        await self._db.run(
            "DELETE FROM messages WHERE id = ? AND (tap_id IS NULL OR tap_id = ?)",
            *(pending.id, pending.personal and pending.personal.tap_id),
        )

    async def note_refusal(self, chat_id: int, until: float) -> None:
        await self._db.run(
            "INSERT INTO personal_refusals (chat_id, until) VALUES (?, ?)"
            " ON CONFLICT (chat_id) DO UPDATE SET until = excluded.until",
            *(chat_id, until),
        )

    async def are_refused(self, chat_id: int, now: float) -> bool:
        sql = "SELECT 1 FROM personal_refusals WHERE chat_id IN (?, ?) AND until > ?"
        return await self._any(sql, chat_id, WHOLE_SERVER, now)
