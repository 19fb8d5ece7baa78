"""Whom the bot serves: whether it is closed, its groups, passes and bans."""

from dataclasses import dataclass

from storage.queries import Queries
from table.model import PersonId

GROUPS_IN_GOOD_STANDING = (
    "SELECT chat_id FROM served_groups WHERE chat_id NOT IN (SELECT chat_id FROM bans)"
)


@dataclass(frozen=True)
class Standing:
    """Of a person and a group."""

    closed: bool
    owner: bool
    person_banned: bool
    group_banned: bool
    group_served: bool


class Access(Queries):
    async def standing(self, person: PersonId | None, group: int | None = None) -> Standing:
        """In one query, since every update asks. A group goes by the supergroup that it became."""
        group_now = "COALESCE((SELECT moved_to FROM chats WHERE id = ?), ?)"
        [row] = await self._db.rows(
            "SELECT closed, EXISTS (SELECT 1 FROM owners WHERE person_id = ?),"
            " EXISTS (SELECT 1 FROM bans WHERE chat_id = ?),"
            f" EXISTS (SELECT 1 FROM bans WHERE chat_id = {group_now}),"
            f" EXISTS (SELECT 1 FROM served_groups WHERE chat_id = {group_now}) FROM installation",
            *(person, person, group, group, group, group),
        )
        return Standing(*map(bool, row))

    async def is_closed(self) -> bool:
        return any(await self._column("SELECT closed FROM installation"))

    async def set_closed(self, closed: bool) -> None:
        await self._db.run("UPDATE installation SET closed = ?", closed)

    async def is_seen_in_a_group(self, person: PersonId, watchers_mark: str) -> bool:
        return await self._any(
            "SELECT 1 FROM members WHERE person_id = ? AND present = TRUE"
            f" AND chat_id IN ({GROUPS_IN_GOOD_STANDING}) UNION ALL SELECT 1 FROM watchers"
            f" WHERE mark = ? AND chat_id IN ({GROUPS_IN_GOOD_STANDING}) LIMIT 1",
            *(person, watchers_mark),
        )

    async def groups_lately_played_in(self, most: int) -> list[int]:
        return await self._column(
            f"SELECT chat_id FROM ({GROUPS_IN_GOOD_STANDING}) AS good ORDER BY"
            " (SELECT COALESCE(MAX(id), 0) FROM tables WHERE tables.chat_id = good.chat_id) DESC,"
            " chat_id LIMIT ?",
            most,
        )

    async def serve(self, group: int) -> None:
        sql = "INSERT INTO served_groups (chat_id) VALUES (?) ON CONFLICT DO NOTHING"
        await self._db.run(sql, group)

    async def stop_serving(self, group: int) -> None:
        await self._db.run("DELETE FROM served_groups WHERE chat_id = ?", group)

    async def pass_may_invite(self, person: PersonId) -> bool | None:
        """`None` if they have no pass."""
        return await self._first(bool, "SELECT may_invite FROM passes WHERE person_id = ?", person)

    async def give_pass(self, person: PersonId, may_invite: bool) -> None:
        await self._db.run(
            "INSERT INTO passes (person_id, may_invite) VALUES (?, ?) ON CONFLICT (person_id)"
            " DO UPDATE SET may_invite = (passes.may_invite OR excluded.may_invite)",
            *(person, may_invite),
        )

    async def is_banned(self, chat_id: int) -> bool:
        return await self._any("SELECT 1 FROM bans WHERE chat_id = ?", chat_id)

    async def ban(self, chat_id: int) -> None:
        await self._db.run("INSERT INTO bans (chat_id) VALUES (?) ON CONFLICT DO NOTHING", chat_id)

    async def unban(self, chat_id: int) -> None:
        await self._db.run("DELETE FROM bans WHERE chat_id = ?", chat_id)

    async def move_chat(self, old_id: int, new_id: int) -> None:
        for table in ("served_groups", "bans", "access_requests"):
            await self._db.run(
                f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?"
                f" AND NOT EXISTS (SELECT 1 FROM {table} WHERE chat_id = ?)",
                *(new_id, old_id, new_id),
            )
            await self._db.run(f"DELETE FROM {table} WHERE chat_id = ?", old_id)
