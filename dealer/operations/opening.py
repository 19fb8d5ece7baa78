"""Opening a table: a group's lobby, a rematch, a game against computers, a lesson."""

from dataclasses import replace

from dealer.operations.lobby import LobbyOperations
from games.protocol import AnyGame, Level, Options
from storage.store import Transaction
from table import lobby, opening
from table.model import Ending, Kind, PersonId, Phase, Player, Table
from table.refusals import TableRefusal, Why

MOST_TABLES = 25  # that one person may be at and still open another


class OpeningOperations(LobbyOperations):
    async def table_in_use(
        self, tx: Transaction, chat_id: int, thread_id: int, kind: Kind, by: PersonId | None
    ) -> Table | None:
        """The table that keeps another from opening here. An idle lobby is closed instead."""
        table = await tx.tables.lock_live(chat_id, thread_id, kind)
        if table and lobby.yields(table, self.now()):
            await self.save(tx, table, table.stopped(Ending.IDLE), by)
            return None
        return table

    async def open_lobby(
        self,
        tx: Transaction,
        chat_id: int,
        thread_id: int,
        host: Player | None,
        game: AnyGame | None,
        presets: Options,
    ) -> Table:
        by = host.person if host else None
        table = opening.group_lobby(chat_id, thread_id, host, self.now())
        if game:
            table = lobby.choose_game(table, by, game, presets, self.now())
        return await self._open_another(tx, table, by)

    async def rematch(self, tx: Transaction, table_id: int, caller: Player) -> Table:
        """The new table: opened by the caller, or joined if somebody else has opened it."""
        played, by = await self.load(tx, table_id), caller.person
        if second := await self.rematch_lobby(tx, played):
            return await self.join(tx, second.id, caller)
        if not opening.rematch_is_open(played, self.now()):
            raise TableRefusal(Why.REMATCH_GONE)
        if played.seat_of(by) is None:
            raise TableRefusal(Why.REMATCH_NOT_YOURS)
        table = await self._open_another(tx, opening.rematch(played, caller, self.moment()), by)
        await self.save(tx, played, replace(played, rematch_id=table.id), by)
        return table

    async def rematch_lobby(self, tx: Transaction, played: Table) -> Table | None:
        second = await tx.tables.lock(played.rematch_id) if played.rematch_id else None
        return second if second and second.phase is Phase.LOBBY else None

    async def open_solo(
        self, tx: Transaction, game: AnyGame, player: Player, level: Level, opponents: int
    ) -> Table:
        assert player.person is not None
        if await tx.tables.lock_live(player.person, 0, Kind.SOLO):
            raise TableRefusal(Why.TABLE_IN_USE)
        await self._close_lesson(tx, player.person)
        if await tx.people.newcomers([player.person], game.id):
            player = replace(player, explained=())
        table = opening.solo_game(game, player, level, opponents, self.moment())
        return await self.open(tx, table, player.person)

    async def open_lesson(self, tx: Transaction, lesson: Table) -> Table:
        """`lesson` is from `opening.lesson`. It takes the place of an unfinished one."""
        await self._close_lesson(tx, lesson.chat_id)
        return await self.open(tx, lesson, lesson.chat_id)

    async def _close_lesson(self, tx: Transaction, person: PersonId) -> None:
        if unfinished := await tx.tables.lock_live(person, 0, Kind.LESSON):
            await self.save(tx, unfinished, unfinished.stopped(Ending.ENDED), person)

    async def _open_another(self, tx: Transaction, table: Table, by: PersonId | None) -> Table:
        if await self.table_in_use(tx, table.chat_id, table.thread_id, table.kind, by):
            raise TableRefusal(Why.TABLE_IN_USE)
        others = await tx.tables.lock_live_of(by) if by else []
        if sum(p.stays and p.person == by for t in others for p in t.players) >= MOST_TABLES:
            raise TableRefusal(Why.TOO_MANY_TABLES, most=MOST_TABLES)
        return await self.open(tx, table, by)
