"""What a game that is over adds to a person's own progress: their day's deal, their record."""

from storage.store import Transaction
from table import daily
from table.model import Phase, Table
from table.outcomes import level_faced, outcomes


async def count_daily(tx: Transaction, table: Table, today: int) -> None:
    person = table.players[daily.SEAT].person
    if table.daily is None or table.phase is not Phase.FINISHED or person is None:
        return
    # A late finish is not ranked, since a friend's replay could have shown the cards. A closed deal
    # stays closed even if a change of time zone brings its day back.
    deal = await tx.daily.deal(table.daily.day, table.rules.id)
    in_time = daily.is_locked(table, today) and not (deal and deal.closed)
    await tx.daily.finish_try(table.id, daily.margin(table), in_time)
    # Later days may have been finished first, and this one joins them to the earlier ones.
    if run := (await tx.daily.attendance(person)).run_through(table.daily.day):
        await tx.daily.set_streak(person, table.daily.day, run[-1], len(run))


async def count_against_level(tx: Transaction, table: Table) -> None:
    """A hint or an Undo can keep a win out of this record, but never a loss."""
    for outcome in outcomes(table):
        level, aided_win = level_faced(table, outcome.seat), outcome.won and outcome.note
        if outcome.counts and outcome.person is not None and level and not aided_win:
            await tx.level_records.add(outcome.person, table.rules.id, level, outcome.won)
