"""What a game that is over adds to a person's own progress: their day's deal, their record."""

from storage.store import Transaction
from table import daily
from table.model import Phase, Table
from table.outcomes import outcomes


async def count_daily(tx: Transaction, table: Table, ended_at: float) -> None:
    person = table.players[daily.SEAT].person
    if table.daily is None or table.phase is not Phase.FINISHED or person is None:
        return
    # Once the day is over, a friend's replay could have shown the cards.
    in_time = daily.is_locked(table, ended_at)
    streak = 1 + await tx.daily.streak(person, table.daily.day - 1, table.daily.day - 1)
    await tx.daily.finish_try(table.id, daily.margin(table), in_time, streak)


async def count_against_level(tx: Transaction, table: Table) -> None:
    """For a person who has played against computers of one level, and nobody else."""
    for outcome in outcomes(table):
        seat, person = outcome.seat, outcome.person
        level, *others = {player.level for at, player in enumerate(table.players) if at != seat}
        undone = table.players[seat].undos  # an Undo is a peek at what comes
        if outcome.counts and person is not None and level and not (others or undone):
            await tx.level_records.add(person, table.rules.id, level, outcome.won)
