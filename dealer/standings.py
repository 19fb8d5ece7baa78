"""Adds a game that is over to the standings, and to its players' own records."""

import math
from collections.abc import Sequence
from dataclasses import replace

from storage.standings import Rating, Result
from storage.store import Store, Transaction
from table import daily, points
from table.model import PersonId, Phase, Table
from table.outcomes import Outcome, level_faced, outcomes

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
    await _count_against_level(tx, table)
    if table.phase is Phase.FINISHED:
        await tx.people.add_veterans(people, game)

    ratings, opponents = {}, [outcome for outcome in everyone if outcome.opponent]
    if table.rated and len(opponents) > 1:
        ratings = await _rate(tx, table, opponents)
        await _add_to_the_season(tx, table, opponents)
    results = []
    for person in sorted(counted):
        rating, change = ratings.get(person, (None, None))
        place, seats = people[person].place, len(everyone)
        results.append(Result(person, table.id, game, ended_at, place, seats, rating, change))
    await tx.standings.add_results(results)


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


async def count_old_games(store: Store) -> None:
    """Games that ended before there were standings, or records against each level."""
    while True:
        async with store.writing() as tx:
            uncounted = await tx.standings.uncounted(COUNTED_AT_ONCE)
            for table_id in uncounted:
                if table := await tx.tables.lock(table_id):
                    await count_game(tx, table)
                else:  # its game has been removed
                    await tx.standings.claim(table_id)
            backlog = await tx.level_records.take_from_backlog(COUNTED_AT_ONCE)
            for table_id in backlog:
                if table := await tx.tables.lock(table_id):
                    await _count_against_level(tx, table)
        if not (uncounted or backlog):
            return


async def _count_against_level(tx: Transaction, table: Table) -> None:
    """A hint or an Undo can keep a win out of this record, but never a loss."""
    for outcome in outcomes(table):
        level, aided_win = level_faced(table, outcome.seat), outcome.won and outcome.note
        if outcome.counts and outcome.person is not None and level and not aided_win:
            await tx.level_records.add(outcome.person, table.rules.id, level, outcome.won)


async def _add_to_the_season(tx: Transaction, table: Table, opponents: Sequence[Outcome]) -> None:
    """Adds the month's points, by place among the people alone. The ladder's limits apply too."""
    gains = zip(opponents, points.for_places([o.place for o in opponents]), strict=True)
    counted = {o.person: gain * o.may_gain for o, gain in gains if o.person and o.counts}
    await tx.seasons.add(table.id, counted)


async def _rate(
    tx: Transaction, table: Table, opponents: Sequence[Outcome]
) -> dict[PersonId, tuple[int, int]]:
    """Each rated person's new points, and the change."""
    await tx.chats.get(table.chat_id)  # its lock keeps two tables from rewriting one ladder at once
    game = table.rules.id
    people = [outcome.person or FORGOTTEN for outcome in opponents]
    known = await tx.standings.ratings(table.chat_id, game, people)
    before = [known.get(p, Rating(p, o.name)) for p, o in zip(people, opponents, strict=True)]
    pairs = zip(before, rerated(before, opponents), strict=True)
    changed = [(old, new) for old, new in pairs if new != old and new.person != FORGOTTEN]
    await tx.standings.save_ratings(table.chat_id, game, [new for _, new in changed])
    return {new.person: (new.points, new.points - old.points) for old, new in changed}


def rerated(before: Sequence[Rating], opponents: Sequence[Outcome]) -> list[Rating]:
    """How a game moves its players on a ladder. Comparing each with each keeps ties in order."""
    from openskill.models import BradleyTerryFull  # 1 MB, which only a rated game needs

    model = BradleyTerryFull()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[outcome.place for outcome in opponents])
    # The mean of those comparisons, not their sum: a big table must not raise the stakes.
    share = 1 / (len(opponents) - 1)
    after = []
    for old, (new,), outcome in zip(before, rated, opponents, strict=True):
        moved = replace(
            old,
            mu=old.mu + share * (new.mu - old.mu),
            sigma=math.sqrt(old.sigma**2 + share * (new.sigma**2 - old.sigma**2)),
        )
        allowed = outcome.may_gain if new.mu > old.mu else outcome.may_lose
        after.append(replace(moved if allowed else old, games=old.games + outcome.counts))
    return after
