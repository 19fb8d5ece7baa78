"""The groups that the bot is in."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from storage.database import Row
from storage.queries import Queries
from storage.subjects import About

SUPERGROUP_IDS_FROM = -1_000_000_000_000
COLUMNS = (
    "id, title, username, language, pictures, greeted, presets, moved_to, photos_refused, admin_set"
)
# The tables whose rows go with a group to its supergroup, each with the rest of its key.
ROWS_THAT_MOVE = {
    "tournaments": "id",
    "ratings": "game, person_id",
    "members": "person_id",
    "watchers": "mark",
    "subscriptions": "person_id",
    "latecomers": "person_id",
}


@dataclass(frozen=True)
class Chat:
    id: int
    title: str
    username: str | None
    language: str
    pictures: bool = True  # as its admins have chosen
    greeted: bool = False
    presets: Mapping[str, bool | int] = field(default_factory=dict)  # the next lobby's options
    moved_to: int | None = None  # the supergroup that it became
    photos_refused: bool = False  # by Telegram, and nothing has changed since
    admin_set: frozenset[str] = frozenset()  # the settings that only an admin may change

    @property
    def gets_pictures(self) -> bool:
        return self.pictures and not self.photos_refused


class Chats(Queries):
    async def get(self, chat_id: int) -> Chat | None:
        self._db.reads(About.CHAT, chat_id)
        rows = await self._db.rows(f"SELECT {COLUMNS} FROM chats WHERE id = ? {{lock}}", chat_id)
        return _chat(rows[0]) if rows else None

    async def enter(self, chat: Chat) -> Chat:
        """The stored chat under its present title, or else this one, stored. Locks its row."""
        known = await self.get(chat.id)
        if known and (known.title, known.username) == (chat.title, chat.username):
            return known
        self._db.changes(About.CHAT, chat.id)
        self._db.changes(About.TITLE, chat.title, (known or chat).title)
        rows = await self._db.rows(
            f"INSERT INTO chats ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            f" ON CONFLICT (id) DO UPDATE SET title = excluded.title, username = excluded.username"
            f" RETURNING {COLUMNS}",
            *_row(chat),
        )
        return _chat(rows[0])

    async def save(self, chat: Chat) -> None:
        self._db.changes(About.CHAT, chat.id)
        await self._db.run(
            "UPDATE chats SET title = ?, username = ?, language = ?, pictures = ?, greeted = ?,"
            " presets = ?, moved_to = ?, photos_refused = ?, admin_set = ? WHERE id = ?",
            *_row(chat)[1:],
            chat.id,
        )

    async def may_have_become(self, chat_id: int, title: str) -> bool:
        """Whether this is a supergroup, and the bot is in a basic group of the same title."""
        return chat_id < SUPERGROUP_IDS_FROM and await self._any(
            "SELECT 1 FROM chats WHERE id > ? AND title = ? AND greeted = TRUE"
            " AND moved_to IS NULL LIMIT 1",
            *(SUPERGROUP_IDS_FROM, title),
        )

    async def move(self, old: Chat, new_id: int) -> None:
        """Give the supergroup the settings of the group that it was."""
        moved = replace(old, id=new_id)
        known = await self.enter(moved)
        await self.save(replace(moved, greeted=moved.greeted or known.greeted))
        await self.save(replace(old, moved_to=new_id))

    async def move_rows(self, old_id: int, new_id: int) -> None:
        """Where both chats have a row with the same key, the old group's is kept."""
        self._db.changes(About.MEMBERS, new_id)
        self._db.changes(About.LADDER, new_id)
        for table, key in ROWS_THAT_MOVE.items():
            await self._db.run(
                f"DELETE FROM {table} WHERE chat_id = ? AND ({key}) IN"
                f" (SELECT {key} FROM {table} WHERE chat_id = ?)",
                *(new_id, old_id),
            )
            await self._db.run(f"UPDATE {table} SET chat_id = ? WHERE chat_id = ?", new_id, old_id)


def _chat(row: Row) -> Chat:
    id_, title, username, language, pictures, greeted, presets, moved_to, *rest = row
    photos_refused, admin_set = rest
    return Chat(
        id_,
        title,
        username,
        language,
        bool(pictures),
        bool(greeted),
        json.loads(presets),
        moved_to,
        bool(photos_refused),
        frozenset(json.loads(admin_set)),
    )


def _row(chat: Chat) -> Row:
    """The fields of `Chat` are in the order of `COLUMNS`."""
    as_json = {"presets": json.dumps(chat.presets), "admin_set": json.dumps(sorted(chat.admin_set))}
    return list((vars(chat) | as_json).values())
