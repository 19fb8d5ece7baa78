"""Who may watch a group's tables. Each is known by a mark, and not by an id."""

from dataclasses import dataclass

from storage.queries import Queries


@dataclass(frozen=True)
class Watcher:
    tapped_at: float = 0.0
    admitted_at: float = 0.0


class Watchers(Queries):
    async def get(self, chat_id: int, mark: str) -> Watcher:
        sql = "SELECT tapped_at, admitted_at FROM watchers WHERE chat_id = ? AND mark = ?"
        return await self._first(Watcher, sql, chat_id, mark) or Watcher()

    async def admitted_to(self, chat_id: int) -> set[str]:
        sql = "SELECT mark FROM watchers WHERE chat_id = ? AND admitted_at > 0"
        return set(await self._column(sql, chat_id))

    async def note_tap(self, chat_id: int, mark: str, now: float) -> None:
        await self._db.run(
            "INSERT INTO watchers (chat_id, mark, tapped_at, admitted_at) VALUES (?, ?, ?, 0)"
            " ON CONFLICT (chat_id, mark) DO UPDATE SET tapped_at = excluded.tapped_at",
            *(chat_id, mark, now),
        )

    async def admit(self, chat_id: int, mark: str, now: float) -> None:
        await self._db.run(
            "INSERT INTO watchers (chat_id, mark, tapped_at, admitted_at) VALUES (?, ?, 0, ?)"
            " ON CONFLICT (chat_id, mark) DO UPDATE SET admitted_at = excluded.admitted_at",
            *(chat_id, mark, now),
        )

    async def remove(self, chat_id: int, mark: str) -> None:
        await self._db.run("DELETE FROM watchers WHERE chat_id = ? AND mark = ?", chat_id, mark)

    async def remove_all(self, chat_id: int) -> None:
        await self._db.run("DELETE FROM watchers WHERE chat_id = ?", chat_id)

    async def forget(self, mark: str) -> None:
        await self._db.run("DELETE FROM watchers WHERE mark = ?", mark)

    async def prune(self, before: float) -> None:
        sql = "DELETE FROM watchers WHERE tapped_at < ? AND admitted_at < ?"
        await self._db.run(sql, before, before)
