"""Gathering the players, choosing the game and its options, and beginning."""

from dealer.base import BaseDealer
from games.kit.game import AnyGame, Level, Options
from storage.store import Transaction
from table import invitations, lobby, several
from table.model import Kind, PersonId, Player, Table


class LobbyOperations(BaseDealer):
    async def tables_beside(self, tx: Transaction, table: Table) -> list[Table]:
        """The other live tables of its group or topic."""
        if table.kind is not Kind.GROUP:
            return []
        here = await tx.tables.live_at(table.chat_id, table.thread_id)
        return [other for other in here if other.id != table.id]

    async def join(
        self, tx: Transaction, table_id: int, player: Player, played_before: bool = False
    ) -> Table:
        table = await self.load(tx, table_id)
        if not played_before:
            invitations.check_needs_no_link(table, player)
        joined = lobby.join(table, player, self.now())
        several.check_one_seat(
            await self.tables_beside(tx, table), table, player.person, self.now()
        )
        if table.kind is Kind.GROUP and player.person:
            await tx.latecomers.remove(table.chat_id, player.person)
        return await self.save(tx, table, joined, player.person)

    async def reserve_seat(self, tx: Transaction, table_id: int, by: PersonId, name: str) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.reserve_seat(table, by, name), by)

    async def decline(self, tx: Transaction, table_id: int, by: PersonId) -> Table:
        table = await self.load(tx, table_id)
        declined = lobby.turn_away(table, by) if table.invitee(by) else table
        return await self.save(tx, table, declined, by)

    async def choose_game(
        self, tx: Transaction, table_id: int, by: PersonId | None, game: AnyGame, presets: Options
    ) -> Table:
        table = await self.load(tx, table_id)
        presets = several.presets_beside(await self.tables_beside(tx, table), presets)
        return await self.save(
            tx, table, lobby.choose_game(table, by, game, presets, self.now()), by
        )

    async def reopen_choice(self, tx: Transaction, table_id: int, by: PersonId | None) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.reopen_choice(table, by, self.now()), by)

    async def add_computer(
        self, tx: Transaction, table_id: int, by: PersonId | None, level: Level
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.add_computer(table, by, level, self.now()), by)

    async def remove_computer(self, tx: Transaction, table_id: int, by: PersonId | None) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.remove_computer(table, by, self.now()), by)

    async def claim_youngest(self, tx: Transaction, table_id: int, by: PersonId) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.claim_youngest(table, by, self.now()), by)

    async def show_options(
        self, tx: Transaction, table_id: int, by: PersonId | None, shown: bool
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.show_options(table, by, shown, self.now()), by)

    async def set_option(
        self, tx: Transaction, table_id: int, by: PersonId, name: str, number: int
    ) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, lobby.set_option(table, by, name, number, self.now()), by)

    async def begin(
        self, tx: Transaction, table_id: int, by: PersonId | None, admin: bool = False
    ) -> Table:
        table = await self.load(tx, table_id)
        people = [player.person for player in table.players if player.person]
        newcomers = await tx.people.newcomers(people, table.game.id if table.game else "")
        begun = lobby.begin(table, by, newcomers, self.moment(), admin)
        return await self.save(tx, table, begun, by)
