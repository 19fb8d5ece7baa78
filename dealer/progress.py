"""What a game that is over adds to a person's own progress: their day's deal, their record."""

from storage.store import Store, Transaction
from table import daily
from table.model import PersonId, Phase, Table
from table.outcomes import outcomes

COUNTED_AT_ONCE = 50


async def count_daily(tx: Transaction, table: Table, ended_at: float) -> None:
    person = table.players[daily.SEAT].person
    if table.daily is None or table.phase is not Phase.FINISHED or person is None:
        return
    # Once the day is over, a friend's replay could have shown the cards.
    in_time = daily.is_locked(table, ended_at)
    streak = 1 + await tx.daily.streak(person, table.daily - 1, table.daily - 1)
    await tx.daily.finish_try(table.id, daily.margin(table), in_time, streak)


async def count_against_level(tx: Transaction, table: Table, person: PersonId, won: bool) -> None:
    """For a game that counts for the person. It must have been against computers of one level."""
    seat = table.seat_of(person)
    level, *others = {player.level for at, player in enumerate(table.players) if at != seat}
    undone = seat is not None and table.players[seat].undos  # an Undo is a peek at what comes
    if level and not others and not undone:
        await tx.level_records.add(person, table.rules.id, level, won)


async def count_old_games_against_levels(store: Store) -> None:
    while True:
        async with store.writing() as tx:
            table_ids = await tx.level_records.take_from_backlog(COUNTED_AT_ONCE)
            for table_id in table_ids:
                if (table := await tx.tables.lock(table_id)) is None:
                    continue
                for outcome in outcomes(table):
                    if outcome.counts and outcome.person is not None:
                        await count_against_level(tx, table, outcome.person, outcome.won)
        if len(table_ids) < COUNTED_AT_ONCE:
            return
