"""The courier's side of a message: what is pending, what a chat shows, and since when."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from storage.database import Row
from storage.messages import MessageClass
from storage.queries import Queries
from storage.subjects import Subject
from table.model import PersonId

SOME_PICTURE = "?"  # in place of a digest: a photo, but we don't know of what
NOTICEABLE_WAIT = 2.0  # seconds; a shorter wait for a hand is not counted
SHOWING_TURN = "table_id = ? AND chat_id = ? AND shown_turn = ?"


@dataclass(frozen=True)
class Shown:
    """What a chat shows of a message. A digest of `None` means that we don't know."""

    message_id: int | None = None
    digest: str | None = None
    picture: str | None = None  # a digest of its picture; `None` for a text message


@dataclass(frozen=True)
class Personal:
    """The details of a message in a group that one person alone sees."""

    person: PersonId
    ephemeral_id: int | None
    tap_id: str | None  # of a tap that asks for a new copy
    tapped_at: float


@dataclass(frozen=True)
class Placement:
    """Of a message that is kept in view in its group. The fields are stored by name."""

    at: float  # when it was put at the bottom, on the wall clock
    stay: float  # seconds after which talk will have buried it
    rounds: float | None  # how many had been played at that time
    pinned: bool = False


@dataclass(frozen=True)
class PendingMessage:
    id: int
    chat_id: int
    thread_id: int
    kind: str
    table_id: int | None
    person_id: PersonId | None
    facts: Mapping[str, Any]
    lasting: bool
    version: int
    anew: bool
    due_at: float
    shown: Shown
    message_class: MessageClass = MessageClass.TABLE
    kept: bool = False  # the chat shows an earlier version, and no new copy is asked for
    personal: Personal | None = None
    placement: Placement | None = None
    reads: frozenset[Subject] | None = None  # all that it has been drawn from so far


class Deliveries(Queries):
    async def pending_in(self, chat_id: int) -> list[PendingMessage]:
        """The chat's next few messages: turns first, and then the rest by due time.

        The other classes are not ranked, so a group's tables and replies share its few messages a
        minute.
        """
        rows = await self._db.rows(
            """SELECT id, chat_id, thread_id + private_thread, kind, table_id, person_id, facts,
                   lasting, wanted,
                   wanted_anew > shown, due_at, message_id, digest, picture, message_class,
                   shown > 0 AND shown >= wanted_anew AND lasting = FALSE,
                   reads, placement, personal, ephemeral_id, tap_id, tapped_at
               FROM messages WHERE chat_id = ? AND due_at IS NOT NULL
               ORDER BY message_class > 0, due_at, id LIMIT ?""",
            chat_id,
            4 if chat_id > 0 else 16,  # in a group, enough to see past every player's own
        )
        return [_pending(row) for row in rows]

    async def backlog(self) -> Sequence[tuple[int, MessageClass, float, int]]:
        """The pending messages of each chat and class: their earliest due time, and how many."""
        rows = await self._db.rows(
            "SELECT chat_id, message_class, MIN(due_at), COUNT(*) FROM messages"
            " WHERE due_at IS NOT NULL GROUP BY chat_id, message_class ORDER BY 1, 2"
        )
        return [(chat, MessageClass(class_), due_at, count) for chat, class_, due_at, count in rows]

    async def note_reads(self, pending: PendingMessage, reads: frozenset[Subject]) -> None:
        sql = "UPDATE messages SET reads = ? WHERE id = ? RETURNING id"
        if await self._any(sql, json.dumps(sorted(reads)), pending.id):
            await self._db.run_many(
                "INSERT INTO readings (message, subject) VALUES (?, ?) ON CONFLICT DO NOTHING",
                [(pending.id, subject) for subject in sorted(reads)],
            )

    async def mark_shown(
        self,
        pending: PendingMessage,
        shown: Shown,
        now: float,
        turn: tuple[int, float] | None = None,
    ) -> None:
        """`turn` is the turn whose buttons it carried, and the time on the table clock.

        If a newer version was wanted meanwhile, the message stays pending, but queues up again.
        """
        waited = now - pending.due_at
        if pending.message_class is not MessageClass.TURN or waited <= NOTICEABLE_WAIT:
            waited = 0.0
        await self._db.run(
            """UPDATE messages SET shown = ?, message_id = ?, digest = ?, picture = ?,
                   due_at = CASE WHEN wanted = ? THEN NULL WHEN due_at > ? THEN due_at ELSE ? END,
                   waited = CASE WHEN shown_turn = ? THEN waited + ? ELSE 0 END,
                   shown_at = CASE WHEN shown_turn = ? THEN shown_at ELSE ? END, shown_turn = ?
               WHERE id = ? AND chat_id = ?""",
            *(pending.version, shown.message_id, shown.digest, shown.picture),
            *(pending.version, now, now),
            *(turn[0] if turn else None, waited),
            *((turn[0], turn[1], turn[0]) if turn else (None, None, None)),
            *(pending.id, pending.chat_id),
        )

    async def finish(self, pending: PendingMessage) -> bool:
        """Deletes the row of a final message, unless a newer version was requested meanwhile."""
        sql = "DELETE FROM messages WHERE id = ? AND wanted = ? RETURNING id"
        return await self._any(sql, pending.id, pending.version)

    async def mark_unknown(self, pending: PendingMessage | None = None) -> None:
        """A request may or may not have been carried out: for this message, or all pending."""
        sql = "UPDATE messages SET digest = NULL, picture = CASE WHEN picture <> '' THEN ? END"
        if pending:
            await self._db.run(f"{sql} WHERE id = ?", SOME_PICTURE, pending.id)
        else:
            await self._db.run(f"{sql} WHERE due_at IS NOT NULL", SOME_PICTURE)

    async def put_behind(self, pending: PendingMessage) -> None:
        """Let the chat's other messages go first, in case it is this one that cannot be sent."""
        await self._db.run(
            "UPDATE messages SET due_at = 0.001 + (SELECT MAX(due_at) FROM messages"
            " WHERE chat_id = ? AND due_at IS NOT NULL) WHERE id = ? AND due_at IS NOT NULL",
            pending.chat_id,
            pending.id,
        )

    async def lose(self, pending: PendingMessage) -> None:
        """Somebody deleted the message, so it has to be sent afresh."""
        await self._db.run(
            "UPDATE messages SET message_id = NULL, digest = NULL, picture = NULL WHERE id = ?",
            pending.id,
        )

    async def place(self, chat_id: int, message_id: int, placement: Placement | None) -> None:
        await self._db.run(
            "UPDATE messages SET placement = ? WHERE chat_id = ? AND message_id = ?",
            *(placement and json.dumps(vars(placement)), chat_id, message_id),
        )

    async def placement(self, chat_id: int, message_id: int) -> Placement | None:
        sql = "SELECT placement FROM messages WHERE chat_id = ? AND message_id = ?"
        return await self._first(_placement, sql, chat_id, message_id)

    async def placed_between(self, chat_id: int, after_id: int, before_id: int) -> int:
        """How many of the messages between these two are kept in view themselves."""
        rows = await self._db.rows(
            "SELECT COUNT(*) FROM messages WHERE chat_id = ? AND placement IS NOT NULL"
            " AND message_id > ? AND message_id < ?",
            *(chat_id, after_id, before_id),
        )
        return int(rows[0][0])

    async def is_shown(self, table_id: int, chat_id: int, kind: str) -> bool:
        """Whether a kept message of this kind has arrived, since it was last asked for."""
        return await self._any(
            "SELECT 1 FROM messages WHERE table_id = ? AND chat_id = ? AND kind = ?"
            " AND shown > 0 AND shown >= wanted_anew",
            *(table_id, chat_id, kind),
        )

    async def delivered_at(self, table_id: int, chat_id: int, turn: int) -> float | None:
        """When the chat was first shown that turn's buttons, on the table clock."""
        sql = f"SELECT shown_at FROM messages WHERE {SHOWING_TURN}"
        return await self._first(float, sql, table_id, chat_id, turn)

    async def keeps_waiting(self, table_id: int, chat_id: int, now: float) -> bool:
        """Whether the player to move is waiting for their hand to change, as for a menu."""
        return await self._any(
            "SELECT 1 FROM messages WHERE table_id = ? AND chat_id = ? AND message_class = ?"
            " AND due_at < ?",
            *(table_id, chat_id, int(MessageClass.TURN), now - NOTICEABLE_WAIT),
        )

    async def take_waited(self, table_id: int, chat_id: int, turn: int) -> float:
        """Returns and resets how long the player has waited for their hand in this turn."""
        place = table_id, chat_id, turn
        sql = f"SELECT waited FROM messages WHERE {SHOWING_TURN} AND waited > 0 {{lock}}"
        if waited := await self._first(float, sql, *place):
            await self._db.run(f"UPDATE messages SET waited = 0 WHERE {SHOWING_TURN}", *place)
        return waited or 0.0

    async def pause(self, chat_id: int, until: float) -> None:
        await self._db.run(
            "INSERT INTO pauses (chat_id, until) VALUES (?, ?)"
            " ON CONFLICT (chat_id) DO UPDATE SET until = excluded.until",
            chat_id,
            until,
        )

    async def paused_until(self, chat_id: int) -> float:
        return await self._first(float, "SELECT until FROM pauses WHERE chat_id = ?", chat_id) or 0

    async def pauses(self) -> Sequence[tuple[int, float]]:
        rows = await self._db.rows("SELECT chat_id, until FROM pauses ORDER BY chat_id")
        return [(chat_id, until) for chat_id, until in rows]

    async def prune_pauses(self, now: float) -> None:
        """Deletes expired pauses, refusals of personal messages, and groups' counts."""
        await self._db.run("DELETE FROM pauses WHERE until <= ?", now)
        await self._db.run("DELETE FROM personal_refusals WHERE until <= ?", now)
        await self._db.run("DELETE FROM group_minutes WHERE latest <= ?", now - 60)

    async def save_group_minute(self, chat_id: int, times: Sequence[float]) -> None:
        await self._db.run(
            "INSERT INTO group_minutes (chat_id, latest, times) VALUES (?, ?, ?) ON CONFLICT"
            " (chat_id) DO UPDATE SET latest = excluded.latest, times = excluded.times",
            *(chat_id, max(times), json.dumps(times)),
        )

    async def group_minutes(self, since: float) -> Sequence[tuple[int, list[float]]]:
        sql = "SELECT chat_id, times FROM group_minutes WHERE latest > ? ORDER BY chat_id"
        return [(chat_id, json.loads(times)) for chat_id, times in await self._db.rows(sql, since)]


def _pending(row: Row) -> PendingMessage:
    id_, chat_id, thread_id, kind, table_id, person_id, facts, lasting, *rest = row
    version, anew, due_at, message_id, digest, picture, message_class, kept, *rest = rest
    reads, placement, personal, *how = rest
    return PendingMessage(
        id_,
        chat_id,
        thread_id,
        kind,
        table_id,
        person_id,
        json.loads(facts),
        bool(lasting),
        version,
        bool(anew),
        due_at,
        Shown(message_id, digest, picture),
        MessageClass(message_class),
        bool(kept),
        Personal(person_id, *how) if personal else None,
        _placement(placement),
        None if reads is None else frozenset(json.loads(reads)),
    )


def _placement(stored: str | None) -> Placement | None:
    return Placement(**json.loads(stored)) if stored else None
