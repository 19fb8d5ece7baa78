"""Leaving and coming back, removing a player, pausing, and ending a game."""

from dealer.operations.lobby import LobbyOperations
from storage.store import Transaction
from table import clock, invitations, seats, several
from table.model import PersonId, Table


class SeatOperations(LobbyOperations):
    async def leave(self, tx: Transaction, table_id: int, by: PersonId | None) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, seats.leave(table, by, self.now()), by)

    async def come_back(
        self, tx: Transaction, table_id: int, by: PersonId, from_the_group: bool
    ) -> Table:
        table = await self.load(tx, table_id)
        back = seats.come_back(table, by, from_the_group, self.now())
        several.check_one_seat(await self.tables_beside(tx, table), table, by, self.now())
        return await self.save(tx, table, back, by)

    async def seen_in_group(self, tx: Transaction, table_id: int, by: PersonId) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, seats.seen_in_group(table, by), by)

    async def kick(
        self, tx: Transaction, table_id: int, by: PersonId | None, admin: bool, person: PersonId
    ) -> Table:
        table = await self.load(tx, table_id)
        without = seats.kick(table, by, admin, person, self.now())
        return await self.save(tx, table, invitations.renewed(without, self.rng), by)

    async def end(
        self, tx: Transaction, table_id: int, by: PersonId | None, admin: bool, name: str = ""
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, seats.end(table, by, admin, self.now(), name), by)

    async def set_paused(
        self, tx: Transaction, table_id: int, by: PersonId | None, paused: bool
    ) -> Table:
        table = await self.load(tx, table_id)
        mover = None if table.to_move is None else table.players[table.to_move].person
        delivered_at = mover and await tx.deliveries.delivered_at(
            table.id, mover, table.turn.number
        )
        changed = clock.set_paused(table, by, paused, self.now(), delivered_at)
        return await self.save(tx, table, changed, by)

    async def set_clock(
        self, tx: Transaction, table_id: int, by: PersonId | None, admin: bool, seconds: int
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(
            tx, table, seats.set_clock(table, by, admin, seconds, self.now()), by
        )
