"""Adds a game that is over to the standings."""

from collections.abc import Awaitable, Callable, Sequence

from dealer.progress import count_against_level
from dealer.ratings import rerated
from storage.standings import Rating, Result
from storage.store import Store, Transaction
from table import points
from table.model import PersonId, Phase, Table
from table.outcomes import Outcome, outcomes

COUNTED_AT_ONCE = 50
FORGOTTEN = 0  # no person's id: their seat is rated as a newcomer's, and nothing is kept


async def count_game(tx: Transaction, table: Table) -> None:
    ended_at = await tx.standings.claim(table.id)
    if ended_at is None or table.practice:
        return
    game, everyone = table.rules.id, outcomes(table)
    people = {outcome.person: outcome for outcome in everyone if outcome.person is not None}
    counted = {person: outcome for person, outcome in people.items() if outcome.counts}
    with_people = sum(player.level is None for player in table.players) > 1
    await tx.standings.tally(game, with_people, counted.values())
    await count_against_level(tx, table)
    if table.phase is Phase.FINISHED:
        await tx.people.add_veterans(people, game)

    ratings = await _rate(tx, table, [o for o in everyone if o.opponent]) if table.rated else {}
    if table.rated:
        await _add_to_the_season(tx, table, [o for o in everyone if o.opponent])
    results = []
    for person in sorted(counted):
        rating, change = ratings.get(person, (None, None))
        place, seats = people[person].place, len(everyone)
        results.append(Result(person, table.id, game, ended_at, place, seats, rating, change))
    await tx.standings.add_results(results)


async def count_old_games(store: Store) -> None:
    """Games that ended before there were standings, in the order in which they ended."""
    await _count_all(store, lambda tx: tx.standings.uncounted(COUNTED_AT_ONCE), count_game)
    await _count_all(
        store, lambda tx: tx.level_records.take_from_backlog(COUNTED_AT_ONCE), count_against_level
    )


async def _count_all(
    store: Store,
    next_batch: Callable[[Transaction], Awaitable[Sequence[int]]],
    count: Callable[[Transaction, Table], Awaitable[None]],
) -> None:
    while True:
        async with store.writing() as tx:
            table_ids = await next_batch(tx)
            for table_id in table_ids:
                if table := await tx.tables.lock(table_id):
                    await count(tx, table)
                else:  # its game has been removed
                    await tx.standings.claim(table_id)
        if len(table_ids) < COUNTED_AT_ONCE:
            return


async def _add_to_the_season(tx: Transaction, table: Table, opponents: Sequence[Outcome]) -> None:
    """Adds the month's points, by place among the people alone. The ladder's limits apply too."""
    if len(opponents) > 1:
        gains = zip(opponents, points.for_places([o.place for o in opponents]), strict=True)
        counted = {o.person: gain * o.may_gain for o, gain in gains if o.person and o.counts}
        await tx.seasons.add(table.id, counted)


async def _rate(
    tx: Transaction, table: Table, opponents: Sequence[Outcome]
) -> dict[PersonId, tuple[int, int]]:
    """Each rated person's new points, and the change."""
    if len(opponents) < 2:
        return {}
    await tx.chats.get(table.chat_id)  # its lock keeps two tables from rewriting one ladder at once
    game = table.rules.id
    people = [outcome.person or FORGOTTEN for outcome in opponents]
    known = await tx.standings.ratings(table.chat_id, game, people)
    before = [known.get(p, Rating(p, o.name)) for p, o in zip(people, opponents, strict=True)]
    pairs = zip(before, rerated(before, opponents), strict=True)
    changed = [(old, new) for old, new in pairs if new != old and new.person != FORGOTTEN]
    await tx.standings.save_ratings(table.chat_id, game, [new for _, new in changed])
    return {new.person: (new.points, new.points - old.points) for old, new in changed}
