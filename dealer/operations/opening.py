"""Opening a table: a group's lobby, a rematch, a game against computers, a lesson."""

from dataclasses import replace

from dealer.operations.lobby import LobbyOperations
from games.kit.game import AnyGame, Level, Options
from storage.store import Transaction
from table import lobby, opening, several
from table.model import Ending, Invitee, Kind, PersonId, Phase, Player, Table
from table.refusals import TableRefusal, Why

MOST_TABLES = 25  # that one person may be at and still open another


class OpeningOperations(LobbyOperations):
    async def tables_here(
        self, tx: Transaction, chat_id: int, thread_id: int, by: PersonId | None
    ) -> list[Table]:
        """A group's or a topic's, for someone who wants another. Idle lobbies close first."""
        here = await tx.tables.lock_live_at(chat_id, thread_id)
        swept = several.to_sweep(here, by, self.now())
        for table in swept:
            await self.save(tx, table, table.stopped(Ending.IDLE), by)
        return [table for table in here if table not in swept]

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
            presets = several.presets_beside(await self.tables_beside(tx, table), presets)
            table = lobby.choose_game(table, by, game, presets, self.now())
        return await self._open_another(tx, table, by)

    async def rematch(self, tx: Transaction, table_id: int, caller: Player) -> Table:
        """The new table: opened by the caller, or joined if somebody else has opened it."""
        played, by = await self.load(tx, table_id), caller.person
        last, following = await self._end_of_the_series(tx, played)
        if opening.was_removed(played, by) or opening.was_removed(last, by):
            raise TableRefusal(Why.BARRED)
        belongs = played.seat_of(by) is not None or last.seat_of(by) is not None
        if following:
            return await self.join(tx, following.id, caller, belongs)
        if not opening.rematch_is_open(last, self.now()):
            raise TableRefusal(Why.REMATCH_GONE)
        if not belongs:
            raise TableRefusal(Why.REMATCH_NOT_YOURS)
        table = opening.rematch(await tx.people.named_as_today(last), caller, self.moment())
        table = await self._open_another(tx, table, by)
        await self.save(tx, last, replace(last, rematch_id=table.id), by)
        return table

    async def rematch_lobby(self, tx: Transaction, played: Table) -> Table | None:
        _, following = await self._end_of_the_series(tx, played)
        return following if following and following.phase is Phase.LOBBY else None

    async def _end_of_the_series(
        self, tx: Transaction, played: Table
    ) -> tuple[Table, Table | None]:
        """Its last game that is over, and the live table after that. A closed lobby is no game."""
        while played.rematch_id and (following := await tx.tables.lock(played.rematch_id)):
            if following.live:
                return played, following
            if following.phase is Phase.CLOSED:
                break
            played = following
        return played, None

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
        if table.kind is Kind.GROUP:
            table = await self._with_latecomers(tx, await self._among_others(tx, table, by))
        elif not table.shared and await tx.tables.lock_live(table.chat_id, 0, table.kind):
            raise TableRefusal(Why.TABLE_IN_USE)
        others = await tx.tables.lock_live_of(by) if by else []
        if sum(p.stays and p.person == by for t in others for p in t.players) >= MOST_TABLES:
            raise TableRefusal(Why.TOO_MANY_TABLES, most=MOST_TABLES)
        return await self.open(tx, table, by)

    async def _among_others(self, tx: Transaction, table: Table, by: PersonId | None) -> Table:
        here = await self.tables_here(tx, table.chat_id, table.thread_id, by)
        several.check_one_seat(here, table, by, self.now())
        table = several.numbered(table, here)
        for first in (other for other in here if not other.number):
            await self.save(tx, first, replace(first, number=1))
        return table

    async def _with_latecomers(self, tx: Transaction, table: Table) -> Table:
        asked = []
        for person_id in await tx.latecomers.take(table.chat_id, table.thread_id):
            person = await tx.people.get(person_id)
            if person and person.reachable and person_id not in table.people:
                asked.append(Invitee(person_id, person.name, asked=True, latecomer=True))
        return replace(table, invitees=(*table.invitees, *asked)[: lobby.MOST_INVITEES])
