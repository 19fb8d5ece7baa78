"""Makes the computers' and stand-ins' moves as they fall due."""

import asyncio
from contextlib import suppress
from typing import Any

from dealer.dealer import Dealer
from dealer.thinking import Priority, Thinkers
from dealer.waiting import RETRY_AFTER_A_FAULT, Alarm, if_it_fails, retry_storage
from storage.store import Store, Transaction
from table import daily, play
from table.model import Table
from table.refusals import TableRefusal

AT_ONCE = 1000  # tables; a high limit, since `thinking.py` queues their moves by priority


class ComputerTurns:
    def __init__(self, store: Store, dealer: Dealer, thinkers: Thinkers, sweep: float) -> None:
        self.alarm = Alarm(dealer.wall)
        self._store = store
        self._dealer = dealer
        self._thinkers = thinkers
        self._sweep = sweep
        self._thinking: set[int] = set()
        store.listeners.append(lambda wakeups: self.alarm.ring_by(wakeups.think_at))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as turns:
            while True:
                await retry_storage(lambda: self._start_those_due(turns))
                await self.alarm.wait(self._sweep)

    async def _start_those_due(self, turns: asyncio.TaskGroup) -> None:
        async with self._store.reading() as tx:
            coming = await tx.tables.next_to_think(AT_ONCE + 1)
        for table_id, think_at in coming:
            if think_at > self._dealer.wall():
                self.alarm.ring_by(think_at)
            elif table_id not in self._thinking and len(self._thinking) < AT_ONCE:
                self._thinking.add(table_id)
                turns.create_task(self._take_turn(table_id))

    async def _take_turn(self, table_id: int) -> None:
        try:
            await retry_storage(lambda: self._move_or_put_off(table_id))
        finally:
            self._thinking.discard(table_id)
            self.alarm.ring()

    async def _move_or_put_off(self, table_id: int) -> None:
        async def put_off(tx: Transaction) -> None:
            await tx.tables.set_think_at(table_id, self._dealer.wall() + RETRY_AFTER_A_FAULT)

        async with if_it_fails(self._store, f"table={table_id}: the computer's move", put_off):
            await self._move(table_id)

    async def _move(self, table_id: int) -> None:
        async with self._store.reading() as tx:
            seen = await tx.tables.get(table_id)
        move = await self._think(seen) if seen else None

        async with self._store.writing() as tx:
            table = await tx.tables.lock(table_id)
            if table is None or play.computer_level(table) is None:
                await tx.tables.set_think_at(table_id, None)
            elif seen and move is not None:
                with suppress(TableRefusal):  # somebody else has made this turn meanwhile
                    moment = self._dealer.moment()
                    moved = play.make_computer_move(table, seen.turn.id, move, moment)
                    await self._dealer.save(tx, table, moved)

    async def _think(self, table: Table) -> Any:
        """`None` if no computer is to move."""
        level = play.computer_level(table)
        if level is None:
            return None
        if table.script:
            return play.scripted_move(table)
        if table.daily is not None:
            return daily.computer_move(table)
        view = table.rules.view(table.state, table.to_move, table.options)
        people = sum(player.stays for player in table.players)
        priority = Priority.TABLE if people > 1 else Priority.SOLO
        return await self._thinkers.choose(table.rules, view, level, priority)
