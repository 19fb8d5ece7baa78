"""Tournaments. Each is one JSON document, whose keys are its fields and are never renamed."""

import json
from dataclasses import replace

from games.kit.game import Json
from storage.documents import RemovedGame, compact, read_player, with_tuples
from storage.queries import Queries
from storage.subjects import About
from table.model import PersonId
from table.options import with_defaults
from table.tournaments import rounds
from table.tournaments.model import Match, Round, Stage, Tournament

IN_COLUMNS = ("id", "chat_id", "thread_id")
OF_PERSON = "id IN (SELECT tournament_id FROM tournament_people WHERE person_id = ?)"


class Tournaments(Queries):
    async def get(self, tournament_id: int) -> Tournament | None:
        """Reads without locking. To change the tournament, use `lock`."""
        self._db.reads(About.TOURNAMENT, tournament_id)
        return next(iter(await self._hosted("id = ?", tournament_id)), None)

    async def lock(self, tournament_id: int) -> Tournament | None:
        return next(iter(await self._hosted("id = ? {lock}", tournament_id)), None)

    async def live_at(self, chat_id: int, thread_id: int) -> Tournament | None:
        where = "chat_id = ? AND thread_id = ? AND ended_at IS NULL ORDER BY id DESC"
        return next(iter(await self._hosted(where, chat_id, thread_id)), None)

    async def live_in(self, chat_id: int) -> list[Tournament]:
        return await self._hosted("chat_id = ? AND ended_at IS NULL ORDER BY id", chat_id)

    async def live_of(self, person: PersonId) -> list[Tournament]:
        return await self._hosted(f"{OF_PERSON} AND ended_at IS NULL ORDER BY id", person)

    async def lock_all_of(self, person: PersonId) -> list[Tournament]:
        """Every one that names the person, even of a removed game."""
        return await self._select(f"{OF_PERSON} ORDER BY id {{lock}}", person)

    async def last_finished(self, chat_id: int, most: int) -> list[Tournament]:
        self._db.reads(About.LADDER, chat_id)
        where = "chat_id = ? AND stage = 'finished' ORDER BY ended_at DESC, id DESC LIMIT ?"
        return await self._hosted(where, chat_id, most)

    async def add(self, tournament: Tournament) -> Tournament:
        """Give it its id. `save` then stores the rest."""
        [(tournament_id,)] = await self._db.rows(
            "INSERT INTO tournaments (chat_id, thread_id, stage, document)"
            " VALUES (?, ?, ?, '') RETURNING id",
            *(tournament.chat_id, tournament.thread_id, tournament.stage.value),
        )
        return replace(tournament, id=tournament_id)

    async def save(self, before: Tournament | None, tournament: Tournament, now: float) -> None:
        data = {key: value for key, value in vars(tournament).items() if key not in IN_COLUMNS}
        await self._db.run(
            "UPDATE tournaments SET stage = ?, ended_at = COALESCE(ended_at, ?), document = ?"
            " WHERE id = ?",
            tournament.stage.value,
            None if tournament.live else now,
            compact({**data, "game": tournament.game.id}),
            tournament.id,
        )
        self._db.changes(About.TOURNAMENT, tournament.id)
        if tournament.stage is Stage.FINISHED:
            self._db.changes(About.LADDER, tournament.chat_id)
        await self.set_due_at(tournament.id, rounds.due_at(tournament))
        if before is None or before.people != tournament.people:
            sql = "DELETE FROM tournament_people WHERE tournament_id = ?"
            await self._db.run(sql, tournament.id)
            await self._db.run_many(
                "INSERT INTO tournament_people (tournament_id, person_id) VALUES (?, ?)",
                [(tournament.id, person) for person in sorted(tournament.people)],
            )

    async def set_due_at(self, tournament_id: int, due_at: float | None) -> None:
        await self._db.run("UPDATE tournaments SET due_at = ? WHERE id = ?", due_at, tournament_id)
        if due_at is not None:
            self._wakeups.tournament_at = min(self._wakeups.tournament_at, due_at)

    async def next_due(self) -> tuple[int, float] | None:
        rows = await self._db.rows(
            "SELECT id, due_at FROM tournaments WHERE due_at IS NOT NULL"
            " ORDER BY due_at, id LIMIT 1"
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def leave_topics(self, chat_id: int) -> None:
        await self._db.run("UPDATE tournaments SET thread_id = 0 WHERE chat_id = ?", chat_id)

    async def prune_closed(self, ended_before: float) -> None:
        sql = "DELETE FROM tournaments WHERE stage = 'closed' AND ended_at < ?"
        await self._db.run(sql, ended_before)

    async def _hosted(self, where: str, *parameters: object) -> list[Tournament]:
        found = await self._select(where, *parameters)
        return [each for each in found if not isinstance(each.game, RemovedGame)]

    async def _select(self, where: str, *parameters: object) -> list[Tournament]:
        sql = f"SELECT id, chat_id, thread_id, document FROM tournaments WHERE {where}"
        return await self._all(self._read, sql, *parameters)

    def _read(self, tournament_id: int, chat_id: int, thread_id: int, document: str) -> Tournament:
        data = json.loads(document)
        game = self._documents.game(data["game"])
        data.update(
            game=game,
            options=with_defaults(game, data["options"]),
            stage=Stage(data["stage"]),
            entrants=tuple(map(read_player, data["entrants"])),
            dealt=tuple(map(_round, data["dealt"])),
            coming=_round(data["coming"]),
        )
        return Tournament(tournament_id, chat_id, thread_id, **data)


def _round(matches: list[Json]) -> Round:
    return tuple(Match(**with_tuples(match)) for match in matches)
