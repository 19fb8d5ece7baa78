import asyncio
from collections import Counter

from storage.tournaments import Tournaments
from table.model import Phase
from table.outcomes import outcomes
from table.tournaments.model import Stage
from tests.support.evening import NO_LIMITS, Evening, move_buttons, turn_message
from tests.support.tournaments import board, sign_up, stored


class Killer:
    """Kills the bot twice at each step of a tournament: before it commits, and just after."""

    def __init__(self, evening, monkeypatch):
        self.kills = Counter()
        self._evening = evening
        self._step = self._committed = None
        self._undone = set()
        save, set_due_at = Tournaments.save, Tournaments.set_due_at
        open_database = evening.home.open

        async def saving(queries, before, tournament, now):
            await save(queries, before, tournament, now)
            self._step = (tournament.stage, len(tournament.dealt), len(tournament.in_play))

        async def marking(queries, *arguments):
            await set_due_at(queries, *arguments)
            self._step = self._step or ("due",)

        async def opening():
            database = await open_database()
            database.fault = self._fault
            return database

        monkeypatch.setattr(Tournaments, "save", saving)
        monkeypatch.setattr(Tournaments, "set_due_at", marking)
        monkeypatch.setattr(evening.home, "open", opening)
        evening.database.fault = self._fault

    def _fault(self):
        step, self._step = self._step, None
        if step in self._undone:
            self._undone.remove(step)
            self._committed = step
        elif step or self._committed:
            self.kills[(step or self._committed)[0], "before" if step else "after"] += 1
            self._undone |= {step} - {None}
            self._committed = None
            self._evening.bot.cancel()
            raise asyncio.CancelledError

    async def revive(self):
        if self._evening.bot.done():
            await self._evening.crash()
            await self._evening.start()


async def test_a_kill_at_any_step_loses_no_result_and_deals_no_round_twice(database, monkeypatch):
    async with Evening(database, validate=False, pace=0, **NO_LIMITS) as evening:
        group, _, [person] = await sign_up(evening, 1, "pearls 2")
        for _ in range(5):
            await evening.say(person, group, "/addbot easy")
        killer = Killer(evening, monkeypatch)
        person.say(group, "/begin")
        for _ in range(1000):
            await asyncio.sleep(1)
            await killer.revive()
            if "🥇" in board(group).text:
                break
            if message := turn_message(person):
                person.tap(message, move_buttons(message)[0])

        tournament, tables = await stored(evening), [table for table, _ in await evening.games()]
        assert [(t.tournament.round, t.phase) for t in tables] == [
            (number, Phase.FINISHED) for number in (1, 1, 2, 2)
        ]
        matches = [match for each in tournament.dealt for match in each]
        assert [(m.table_id, m.places) for m in matches] == [
            (table.id, tuple(o.place for o in outcomes(table))) for table in tables
        ]
        for step in ("due", Stage.ROUND, Stage.BREAK, Stage.FINISHED):
            assert killer.kills[step, "before"] and killer.kills[step, "after"], killer.kills
