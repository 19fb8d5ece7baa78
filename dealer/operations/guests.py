"""Guests, who play on a person's device, and the covering of that device's hands."""

from dealer.base import BaseDealer
from storage.store import Transaction
from table import lobby, play, seats
from table.model import PersonId, Table


class GuestOperations(BaseDealer):
    async def add_guest(
        self, tx: Transaction, table_id: int, by: PersonId, name: str, name_later: bool = False
    ) -> Table:
        table = await self.load(tx, table_id)
        seated = lobby.add_guest(table, by, name, self.now(), name_later)
        return await self.save(tx, table, seated, by)

    async def remove_guest(
        self, tx: Transaction, table_id: int, by: PersonId | None, admin: bool, guest: int
    ) -> Table:
        table = await self.load(tx, table_id)
        without = seats.remove_guest(table, by, admin, guest, self.now())
        return await self.save(tx, table, without, by)

    async def guest_is_youngest(
        self, tx: Transaction, table_id: int, by: PersonId, guest: int
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.claim_youngest(table, by, self.now(), guest), by)

    async def uncover(self, tx: Transaction, table_id: int, by: PersonId, turn: int) -> Table:
        """Shows the hand of the seat to move, until it has moved. `turn` is a `Turn.id`."""
        table = await self.load(tx, table_id)
        return await self.save(tx, table, play.uncover(table, by, turn), by)

    async def cover(self, tx: Transaction, table_id: int, by: PersonId) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, play.cover(table, by), by)
