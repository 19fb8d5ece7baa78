"""Tables with no group: opening one, giving it a link, and coming in by that link."""

from dealer.operations.opening import OpeningOperations
from games.kit.game import AnyGame, Options
from storage.store import Transaction
from table import invitations, lobby, opening
from table.model import Kind, PersonId, Player, Table
from table.refusals import TableRefusal, Why


class InvitationOperations(OpeningOperations):
    async def open_invited(
        self, tx: Transaction, host: Player, game: AnyGame | None, presets: Options
    ) -> Table:
        table = invitations.with_new_link(opening.invited_lobby(host, self.now()), self.rng)
        if game:
            table = lobby.choose_game(table, host.person, game, presets, self.now())
        return await self._open_another(tx, table, host.person)

    async def open_at_home(self, tx: Transaction, host: Player) -> Table:
        """For a person and their guests. It has no link unless they ask for one."""
        return await self._open_another(tx, opening.invited_lobby(host, self.now()), host.person)

    async def give_link(self, tx: Transaction, table_id: int, by: PersonId) -> Table:
        table = await self.load(tx, table_id)
        lobby.seat_in(table, by)
        if table.kind is not Kind.INVITED:
            raise TableRefusal(Why.NO_SUCH_OPTION)
        linked = table if table.invitation else invitations.with_new_link(table, self.rng)
        return await self.save(tx, table, linked, by)

    async def accept_invitation(
        self, tx: Transaction, table_id: int, player: Player, secret: str
    ) -> Table:
        table = await self.load(tx, table_id)
        joined = invitations.accept(table, player, secret, self.now())
        return await self.save(tx, table, joined, player.person)
