"""The bot that the database belongs to, and whether it comes from a backup."""

from storage.queries import Queries

MARK_AS_RESTORED = "UPDATE installation SET restored = TRUE"


class Installation(Queries):
    async def bot(self) -> tuple[int, str] | None:
        """The bot's id and username."""
        [(bot_id, username)] = await self._db.rows(
            "SELECT bot_id, username FROM installation {lock}"
        )
        return None if bot_id is None else (bot_id, username)

    async def set_bot(self, bot_id: int, username: str) -> None:
        await self._db.run("UPDATE installation SET bot_id = ?, username = ?", bot_id, username)

    async def timezone(self) -> str:
        """The one in which days were last counted."""
        return str((await self._db.rows("SELECT timezone FROM installation"))[0][0])

    async def set_timezone(self, name: str) -> None:
        await self._db.run("UPDATE installation SET timezone = ?", name)

    async def chats_in_play(self, most: int) -> list[int]:
        """Chats in which its bot has lately written about a table."""
        return await self._column(
            "SELECT chat_id FROM messages WHERE message_id IS NOT NULL"
            " GROUP BY chat_id ORDER BY MAX(id) DESC LIMIT ?",
            most,
        )

    async def forget_the_bots_chats(self) -> None:
        """For a new bot: message ids, update ids and the right to write are each bot's own."""
        for table in ("messages", "inbox", "pauses", "served_groups"):
            await self._db.run(f"DELETE FROM {table}")
        await self._db.run("UPDATE people SET reachable = FALSE")
        await self._db.run("UPDATE chats SET greeted = FALSE")

    async def take_restored(self) -> bool:
        """True once, after a backup has been restored."""
        return await self._any(
            "UPDATE installation SET restored = FALSE WHERE restored = TRUE RETURNING 1"
        )
