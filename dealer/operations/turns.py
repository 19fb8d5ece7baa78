"""Moves, and what leads up to them. A `turn` is a `Turn.id`."""

from dataclasses import replace
from typing import Any

from dealer.base import BaseDealer
from games.kit.advice import Advice
from storage.store import Transaction
from table import play, undo
from table.model import PersonId, Table


class TurnOperations(BaseDealer):
    async def move(
        self,
        tx: Transaction,
        table_id: int,
        person: PersonId,
        turn: int,
        code: str,
        explained: str | None = None,
    ) -> Table:
        """`explained` is the situation that this turn's tip was about, in a first game."""
        moving = table = await self.load(tx, table_id)
        if explained:
            moving = play.note_explained(table, play.seat_to_move(table, person, turn), explained)
        moved = play.make_move(moving, person, turn, code, self.moment())
        return await self.save(tx, table, moved, person)

    async def computer_move(self, tx: Transaction, table_id: int, turn: int, move: Any) -> Table:
        table = await self.load(tx, table_id)
        return await self.save(tx, table, play.make_computer_move(table, turn, move, self.moment()))

    async def open_choice(
        self,
        tx: Transaction,
        table_id: int,
        person: PersonId,
        turn: int,
        choice: str,
        lifted: str | None = None,
    ) -> Table:
        table = await self.load(tx, table_id)
        opened = play.open_choice(table, person, turn, choice, lifted)
        return await self.save(tx, table, opened, person)

    async def undo(
        self, tx: Transaction, table_id: int, person: PersonId, acts: int | None = None
    ) -> Table:
        """With `acts`, from `undo.acts_so_far`, a request that comes twice is carried out once."""
        table = await self.load(tx, table_id)
        play.seat_kept(table, person)
        undone = undo.take_back(table, await tx.tables.record(table), person, acts, self.now())
        # The buttons of release 1.0 name a turn by its number, which is about to come again.
        stamped = replace(undone, stamp=table.stamp or self.new_stamp())
        return await self.save(tx, table, stamped, person)

    async def give_hint(
        self, tx: Transaction, table_id: int, person: PersonId, turn: int, advice: Advice[Any]
    ) -> Table:
        """The caller asks `find_hint` beforehand, since nothing slow happens in a transaction."""
        table = await self.load(tx, table_id)
        hinted = play.give_hint(table, play.check_hint(table, person, turn), advice)
        return await self.save(tx, table, hinted, person)
