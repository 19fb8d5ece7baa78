"""The messages that each chat should have. `deliveries.py` keeps what it shows.

A message's key is in the column `topic`, which has nothing to do with a forum's topics.

A row goes once its last version is delivered. One that is still here after a delivery is *kept*:
it is drawn again whenever anything that it read changes (`subjects.py`). A `lasting` one, a hand
or a table, must also stay in the chat, so it is sent afresh if somebody deletes it. Its announcer
decides how soon it follows its own table.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from storage.documents import compact
from storage.queries import Queries, Session
from storage.subjects import Subject
from table.model import PersonId


class MessageClass(IntEnum):
    """Which share of Telegram's quota a message takes, the most urgent first. These are stored."""

    TURN = 0  # the hand of the player to move
    TABLE = 1  # anything else about a table
    REPLY = 2
    GREETING = 3  # what comes in crowds: greetings, calls to a lobby, replies after an outage


REQUESTED_AGAIN = f"""wanted = wanted + 1, due_at = COALESCE(due_at, ?),
    message_class = CASE WHEN due_at IS NULL AND message_class = {MessageClass.TURN:d}
        THEN {MessageClass.TABLE:d} ELSE message_class END"""
KEPT = "(lasting = TRUE OR shown > 0)"
KEPT_AS = "chat_id = ? AND message_id = ? AND lasting = FALSE"
BEHIND_THE_TABLES = 60.0  # seconds


@dataclass(frozen=True)
class MessageRequest:
    """A message to bring up to date. It says what to draw, never the words: those come later."""

    chat_id: int
    thread_id: int
    key: str  # requests with one key in one chat and topic are one message
    kind: str  # which screen draws it
    due_at: float  # within a class, the courier serves the earliest first
    table_id: int | None = None
    person_id: PersonId | None = None  # whom it names, so that forgetting them can find it
    facts: Mapping[str, Any] = field(default_factory=dict)
    lasting: bool = False  # requested anew at each change, and sent afresh if it is deleted
    anew: bool = False  # send it at the bottom of the chat, and remove the old one
    message_id: int | None = None  # an existing message to turn into this one
    picture: str | None = None  # set if that message is a photo
    message_class: MessageClass | None = None  # by default, by whether it is about a table

    def class_or_default(self) -> MessageClass:
        if self.message_class is not None:
            return self.message_class
        return MessageClass.TABLE if self.table_id else MessageClass.REPLY


@dataclass(frozen=True)
class KeptMessage:
    thread_id: int
    key: str
    asked_by: PersonId | None
    kind: str


class Messages(Queries):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._asked_in: dict[int, int] = {}

    def answer_in(self, private_chat: int, thread_id: int) -> None:
        """What this transaction requests in that chat goes to this topic of it."""
        self._asked_in[private_chat] = thread_id

    async def request(self, *requests: MessageRequest) -> None:
        if not requests:
            return
        await self._db.run_many(
            """INSERT INTO messages (chat_id, thread_id, topic, kind, due_at, table_id, person_id,
                   facts, lasting, wanted_anew, message_id, picture, message_class, wanted)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)
               ON CONFLICT (chat_id, thread_id, topic) DO UPDATE SET
                   kind = excluded.kind, table_id = excluded.table_id,
                   person_id = excluded.person_id, facts = excluded.facts,
                   wanted = messages.wanted + 1,
                   wanted_anew = CASE WHEN excluded.wanted_anew > 0
                       AND (excluded.lasting = TRUE OR messages.shown > 0)
                       THEN messages.wanted + 1 ELSE messages.wanted_anew END,
                   message_class = CASE WHEN messages.due_at IS NOT NULL
                       AND messages.message_class < excluded.message_class
                       THEN messages.message_class ELSE excluded.message_class END,
                   due_at = CASE WHEN messages.due_at < excluded.due_at
                       THEN messages.due_at ELSE excluded.due_at END""",
            [
                (
                    *(r.chat_id, r.thread_id, r.key, r.kind, r.due_at, r.table_id, r.person_id),
                    *(compact(r.facts), r.lasting, int(r.anew), r.message_id, r.picture),
                    int(r.class_or_default()),
                )
                for r in requests
            ],
        )
        for request in requests:
            if thread_id := self._asked_in.get(request.chat_id):
                await self._db.run(
                    "UPDATE messages SET private_thread = ? WHERE chat_id = ? AND topic = ?",
                    *(thread_id, request.chat_id, request.key),
                )
            self._wakeups.note_message(request.chat_id, request.class_or_default(), request.due_at)

    async def message_id(self, chat_id: int, thread_id: int, key: str) -> int | None:
        sql = "SELECT message_id FROM messages WHERE chat_id = ? AND thread_id = ? AND topic = ?"
        return next(iter(await self._column(sql, chat_id, thread_id, key)), None)

    async def kept_as(self, chat_id: int, message_id: int) -> KeptMessage | None:
        sql = f"SELECT thread_id, topic, person_id, kind FROM messages WHERE {KEPT_AS}"
        return await self._first(KeptMessage, sql, chat_id, message_id)

    async def facts_of(self, kind: str, chat_id: int, message_id: int) -> Mapping[str, Any]:
        """Empty unless a message of that kind is kept under this id."""
        sql = "SELECT facts FROM messages WHERE chat_id = ? AND message_id = ? AND kind = ?"
        return await self._first(json.loads, sql, chat_id, message_id, kind) or {}

    async def forget(self, chat_id: int, message_id: int) -> None:
        """It is about to be deleted."""
        await self._db.run(f"DELETE FROM messages WHERE {KEPT_AS}", chat_id, message_id)

    async def shown_for(self, person: PersonId) -> Sequence[tuple[int, int]]:
        """The chat and id of each message kept in their private chat, or that names them."""
        rows = await self._db.rows(
            "SELECT chat_id, message_id FROM messages"
            " WHERE (chat_id = ? OR person_id = ?) AND message_id IS NOT NULL ORDER BY id",
            *(person, person),
        )
        return [(chat_id, message_id) for chat_id, message_id in rows]

    async def redraw(
        self, subjects: Collection[Subject], tables: Collection[int], due_at: float
    ) -> None:
        """Redraws the messages that were drawn from these subjects, or are about these tables."""
        subjects, tables = sorted(subjects), sorted(tables) or [0]
        await self._redraw(
            due_at,
            f"""id IN (SELECT id FROM messages WHERE id IN (
                SELECT message FROM readings WHERE subject IN ({", ".join("?" * len(subjects))})
                UNION ALL SELECT id FROM messages
                WHERE table_id IN ({", ".join("?" * len(tables))}) AND lasting = FALSE
            ) ORDER BY id {{lock}})""",
            *(*subjects, *tables),
        )

    async def redraw_untracked(self, due_at: float) -> None:
        """Those kept by a release that did not note what they read."""
        await self._redraw(due_at, "reads IS NULL AND shown > 0 AND due_at IS NULL")

    async def lead_to(self, kind: str, group: int, table_id: int, due_at: float) -> None:
        """Points subscribers' messages about a closed lobby of the group at this new table."""
        await self._db.run(
            "UPDATE messages SET table_id = ? WHERE kind = ? AND shown > 0"
            " AND table_id IN (SELECT id FROM tables WHERE chat_id = ? AND phase = 'closed')"
            " AND chat_id IN (SELECT person_id FROM subscriptions WHERE chat_id = ?)",
            *(table_id, kind, group, group),
        )
        await self._redraw(due_at, "table_id = ? AND kind = ?", table_id, kind)

    async def redraw_all(self, due_at: float) -> None:
        """For when we no longer know what the chats show, or every link has changed."""
        live = "EXISTS (SELECT 1 FROM tables WHERE id = table_id AND ended_at IS NULL)"
        await self._redraw(due_at, f"{KEPT} AND {live}")
        await self._redraw(due_at + BEHIND_THE_TABLES, f"{KEPT} AND NOT {live}")

    async def give_up(self, chat_id: int, thread_id: int | None = None) -> None:
        """Send nothing more to a chat, or to one topic of it, in which we cannot write."""
        where, place = "chat_id = ?", [chat_id]
        if thread_id is not None:
            where, place = "chat_id = ? AND thread_id = ?", [chat_id, thread_id]
        await self._db.run(
            f"DELETE FROM messages WHERE {where} AND (lasting = FALSE"
            " OR EXISTS (SELECT 1 FROM tables WHERE id = table_id AND ended_at IS NOT NULL))",
            *place,
        )
        await self._db.run(
            f"UPDATE messages SET due_at = NULL, digest = NULL, reads = '[]' WHERE {where}", *place
        )
        await self._db.run(
            f"DELETE FROM readings WHERE message IN (SELECT id FROM messages WHERE {where})", *place
        )

    async def leave_topics(self, chat_id: int) -> None:
        """Messages keep their ids when topics go. Of those with one key, the oldest stays."""
        await self._db.run(
            "DELETE FROM messages WHERE chat_id = ? AND id NOT IN"
            " (SELECT MIN(id) FROM messages WHERE chat_id = ? GROUP BY topic)",
            *(chat_id, chat_id),
        )
        await self._db.run(
            "UPDATE messages SET thread_id = 0, private_thread = 0 WHERE chat_id = ?", chat_id
        )

    async def move_chat(self, old_id: int, new_id: int, now: float) -> None:
        """The old messages' ids mean nothing in the supergroup, so each is sent afresh."""
        await self._db.run(
            "DELETE FROM messages WHERE chat_id = ? AND (kind IN ('removal', 'button-removal')"
            " OR personal = TRUE"
            " OR (lasting = FALSE AND shown > 0 AND shown >= wanted_anew) OR topic IN"
            " (SELECT topic FROM messages WHERE chat_id = ?))",
            old_id,
            new_id,
        )
        await self._db.run(
            "UPDATE messages SET chat_id = ?, wanted = wanted + 1, due_at = ?, message_id = NULL,"
            " digest = NULL, picture = NULL WHERE chat_id = ?",
            new_id,
            now,
            old_id,
        )
        self._wakeups.note_message(new_id, MessageClass.TABLE, now)

    async def prune_ended(self, closed_before: float) -> None:
        """Messages of ended tables that were kept, or whose last version could never be delivered.

        Those that wait for background work or a day's end have yet to get their last version.
        """
        await self._db.run(
            "DELETE FROM messages WHERE due_at IS NULL"
            " AND EXISTS (SELECT 1 FROM tables WHERE id = table_id AND ended_at IS NOT NULL"
            " AND (phase <> 'closed' OR ended_at < ?))"
            " AND table_id NOT IN (SELECT table_id FROM reviews WHERE pending = TRUE)"
            " AND table_id NOT IN (SELECT table_id FROM daily_deals"
            " JOIN daily_tries USING (day, game)"
            " WHERE (pending = TRUE OR closed = FALSE) AND ranked = TRUE)",
            closed_before,
        )

    async def _redraw(self, due_at: float, where: str, *parameters: object) -> None:
        for chat_id, message_class in await self._db.rows(
            f"UPDATE messages SET {REQUESTED_AGAIN} WHERE {where} RETURNING chat_id, message_class",
            *(due_at, *parameters),
        ):
            self._wakeups.note_message(chat_id, message_class, due_at)
