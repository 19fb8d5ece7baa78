"""Tables, each with its game's state and log."""

import json
from collections.abc import AsyncIterator
from dataclasses import replace

from games.kit.game import Json, defaults
from games.kit.record import Record
from storage.documents import RemovedGame, compact
from storage.queries import Queries, Session
from storage.subjects import About
from table import clock
from table.model import Ending, Kind, PersonId, Table

SELECT = "SELECT id, chat_id, thread_id, document FROM tables"
LIVE_AT = """WHERE chat_id = ? AND thread_id = ? AND ended_at IS NULL AND kind <> 'tournament'
    ORDER BY slot"""
LIVE_OF = """WHERE id IN (SELECT table_id FROM table_people WHERE person_id = ? AND live = TRUE)
    AND ended_at IS NULL ORDER BY id"""
PAGE = 200


class Tables(Queries):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._locked: dict[int, Table] = {}  # nobody else can change these before we commit

    async def get(self, table_id: int) -> Table | None:
        """Reads without locking. To change the table, use `lock`."""
        self._db.reads(About.TABLE, table_id)
        return next(iter(await self._select("WHERE id = ?", table_id)), None)

    async def lock(self, table_id: int) -> Table | None:
        if table_id not in self._locked:
            await self._select("WHERE id = ? {lock}", table_id)
        return self._locked.get(table_id)

    async def lock_of_any_game(self, table_id: int) -> Table | None:
        """Even of a removed game, whose tables no other query gives."""
        return next(iter(await self._select_all("WHERE id = ? {lock}", table_id)), None)

    async def close_those_of_removed_games(self, now: float) -> int:
        """Gives how many were live. They end unannounced, and count for nobody."""
        hosted = self._documents.patterns_of_hosted_games()  # reading them all would slow the start
        others = " AND document NOT LIKE ?" * len(hosted)
        live = await self._select_all(f"WHERE ended_at IS NULL{others} ORDER BY id", *hosted)
        orphans = [table for table in live if not _is_hosted(table)]
        for table in orphans:
            await self.save(table, table.stopped(Ending.ENDED), now)
            await self._db.run("UPDATE tables SET counted = TRUE WHERE id = ?", table.id)
        return len(orphans)

    async def lock_live(self, chat_id: int, thread_id: int, kind: Kind) -> Table | None:
        where = "WHERE chat_id = ? AND thread_id = ? AND kind = ? AND ended_at IS NULL {lock}"
        return next(iter(await self._select(where, chat_id, thread_id, kind.value)), None)

    async def lock_live_at(self, chat_id: int, thread_id: int) -> list[Table]:
        """The tables of a group, or of one of its topics. A tournament's are not among them."""
        return await self._select(f"{LIVE_AT} {{lock}}", chat_id, thread_id)

    async def live_at(self, chat_id: int, thread_id: int) -> list[Table]:
        """Like `lock_live_at` without locking, for when one is locked: two could deadlock."""
        self._db.reads(About.LIVE_TABLES, chat_id)
        return self._noted_as_read(await self._select(LIVE_AT, chat_id, thread_id))

    async def lock_all_live(self) -> list[Table]:
        return await self._select("WHERE ended_at IS NULL ORDER BY id {lock}")

    async def lock_live_in(self, chat_id: int) -> list[Table]:
        return await self._select(
            "WHERE chat_id = ? AND ended_at IS NULL ORDER BY thread_id, slot {lock}", chat_id
        )

    async def lock_live_of(self, person: PersonId) -> list[Table]:
        """The live tables that name the person, with a seat or not."""
        return await self._select(f"{LIVE_OF} {{lock}}", person)

    async def live_of(self, person: PersonId, follow: bool = True) -> list[Table]:
        """Like `lock_live_of` without locking. With `follow`, moves at them redraw the screen."""
        self._db.reads(About.SEATS, person)
        tables = await self._select(LIVE_OF, person)
        return self._noted_as_read(tables) if follow else tables

    async def last_finished_in(self, chat_id: int, most: int) -> list[Table]:
        self._db.reads(About.LIVE_TABLES, chat_id)
        where = "WHERE chat_id = ? AND phase = 'finished' ORDER BY id DESC LIMIT ?"
        return await self._select(where, chat_id, most)

    async def add(self, table: Table) -> Table:
        """Give the table its id. `save` then stores the rest."""
        [(table_id,)] = await self._db.rows(
            "INSERT INTO tables (chat_id, thread_id, slot, kind, phase, document)"
            " VALUES (?, ?, ?, ?, ?, '') RETURNING id",
            table.chat_id,
            table.thread_id,
            table.number or 1,
            _stored_kind(table),
            table.phase.value,
        )
        return replace(table, id=table_id)

    async def save(self, before: Table | None, table: Table, now: float) -> None:
        due_at = clock.due_at(table)
        await self._db.run(
            "UPDATE tables SET phase = ?, due_at = ?, ended_at = COALESCE(ended_at, ?),"
            " document = ? WHERE id = ?",
            table.phase.value,
            due_at,
            None if table.live else now,
            self._documents.write(table),
            table.id,
        )
        self._locked[table.id] = replace(table, unlogged=())
        self._db.changes_table(table.id)
        if before and before.thread_id != table.thread_id:  # its topic is gone
            sql = "UPDATE tables SET thread_id = ?, slot = ? WHERE id = ?"
            await self._db.run(sql, table.thread_id, table.number or 1, table.id)
        if before is None or (before.live, before.thread_id) != (table.live, table.thread_id):
            self._db.changes(About.LIVE_TABLES, table.chat_id)
        if due_at is not None:
            self._wakeups.due_at = min(self._wakeups.due_at, due_at)
        if before and table.turn.number < before.turn.number:  # a move was taken back
            await self._db.run(
                "DELETE FROM log WHERE table_id = ? AND number >= ?", table.id, table.turn.number
            )
        if table.unlogged:
            numbered = enumerate(table.unlogged, table.turn.number - len(table.unlogged))
            await self._db.run_many(
                "INSERT INTO log (table_id, number, entry) VALUES (?, ?, ?)",
                [(table.id, number, compact(entry)) for number, entry in numbered],
            )
        if before is None or (before.people, before.live) != (table.people, table.live):
            self._db.changes(About.SEATS, *table.people, *(before.people if before else ()))
            await self._db.run("DELETE FROM table_people WHERE table_id = ?", table.id)
            await self._db.run_many(
                "INSERT INTO table_people (table_id, person_id, live) VALUES (?, ?, ?)",
                [(table.id, person, table.live) for person in sorted(table.people)],
            )

    async def set_think_at(self, table_id: int, think_at: float | None) -> None:
        await self._db.run("UPDATE tables SET think_at = ? WHERE id = ?", think_at, table_id)
        if think_at is not None:
            self._wakeups.think_at = min(self._wakeups.think_at, think_at)

    async def set_due_at(self, table_id: int, due_at: float | None) -> None:
        await self._db.run("UPDATE tables SET due_at = ? WHERE id = ?", due_at, table_id)

    async def next_due(self, most: int) -> list[tuple[int, float]]:
        return await self._soonest("due_at", most)

    async def next_to_think(self, most: int) -> list[tuple[int, float]]:
        return await self._soonest("think_at", most)

    async def count_live(self) -> int:
        return sum(await self._column("SELECT COUNT(*) FROM tables WHERE ended_at IS NULL"))

    async def log(self, table: Table, start: int = 0) -> list[Json]:
        sql = "SELECT entry FROM log WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
        return await self._all(json.loads, sql, table.id, start, table.turn.number - 1)

    async def record(self, table: Table) -> Record:
        """The game up to where `table` stands, even if it has moved on since it was read."""
        log = await self.log(table)
        options = {n: table.options.get(n, v) for n, v in defaults(table.rules.options).items()}
        part = table.tournament
        labels = {"tournament": part.id, "round": part.round} if part else {}
        return Record(table.rules, len(table.players), table.first, options, log, labels)

    async def games(self, live: bool) -> AsyncIterator[tuple[Table, float | None]]:
        """Every game that was begun, oldest first, with when it ended. Lessons are not games."""
        after = 0
        while rows := await self._db.rows(
            "SELECT id, chat_id, thread_id, document, ended_at FROM tables WHERE id > ?"
            " AND kind <> 'lesson' AND phase IN ('finished', 'abandoned', ?) ORDER BY id LIMIT ?",
            after,
            "playing" if live else "finished",
            PAGE,
        ):
            for *row, ended_at in rows:
                if _is_hosted(table := self._documents.read(*row)):
                    yield table, ended_at
            after = rows[-1][0]

    async def any_in_a_topic(self, chat_id: int) -> bool:
        sql = "SELECT 1 FROM tables WHERE chat_id = ? AND thread_id > 0 AND ended_at IS NULL"
        return await self._any(sql, chat_id)

    async def move_chat(self, old_id: int, new_id: int) -> None:
        self._locked.clear()
        self._db.changes(About.LIVE_TABLES, old_id, new_id)
        await self._db.run("UPDATE tables SET chat_id = ? WHERE chat_id = ?", new_id, old_id)

    async def prune_closed(self, ended_before: float) -> None:
        await self._db.run(
            "DELETE FROM tables WHERE phase = 'closed' AND ended_at < ?", ended_before
        )

    def _noted_as_read(self, tables: list[Table]) -> list[Table]:
        self._db.reads(About.TABLE, *(table.id for table in tables))
        return tables

    async def _select(self, where: str, *parameters: object) -> list[Table]:
        tables = list(filter(_is_hosted, await self._select_all(where, *parameters)))
        if "{lock}" in where:
            self._locked.update((table.id, table) for table in tables)
        return tables

    async def _select_all(self, where: str, *parameters: object) -> list[Table]:
        return await self._all(self._documents.read, f"{SELECT} {where}", *parameters)

    async def _soonest(self, column: str, most: int) -> list[tuple[int, float]]:
        rows = await self._db.rows(
            f"SELECT id, {column} FROM tables WHERE {column} IS NOT NULL"
            f" ORDER BY {column}, id LIMIT ?",
            most,
        )
        return [(table_id, at) for table_id, at in rows]


def _is_hosted(table: Table) -> bool:
    return not isinstance(table.game, RemovedGame)


def _stored_kind(table: Table) -> str:
    """Special tables get kinds of their own, so as not to count against the limits on tables."""
    if table.tournament:
        return "tournament"
    if table.daily is not None:
        return f"daily:{table.rules.id}"
    return "practice" if table.practice else table.kind.value
