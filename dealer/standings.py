"""Adds a game that is over to the standings."""

from collections.abc import Sequence
from dataclasses import replace

from openskill.models import PlackettLuce

from dealer.progress import count_against_level, count_daily
from storage.standings import Rating, Result
from storage.store import Store, Transaction
from table.model import PersonId, Phase, Table
from table.outcomes import Outcome, outcomes

COUNTED_AT_ONCE = 50


async def count_game(tx: Transaction, table: Table) -> None:
    ended_at = await tx.standings.claim(table.id)
    if ended_at is None or table.practice:
        return
    game, everyone = table.rules.id, outcomes(table)
    counted = [outcome for outcome in everyone if outcome.counts]
    with_people = sum(player.level is None for player in table.players) > 1
    await tx.standings.tally(game, with_people, counted)
    await count_daily(tx, table, ended_at)
    for outcome in counted:
        await count_against_level(tx, table, outcome.person, outcome.won)
    ratings = await _rate(tx, table, everyone) if counted and len(everyone) > 1 else {}

    if table.phase is Phase.FINISHED:
        seats = len(table.players)
        await tx.people.add_veterans([outcome.person for outcome in everyone], game)
        results = []
        for outcome in everyone:
            place = min(outcome.place, seats)
            points, change = ratings.get(outcome.person, (None, None))
            results.append(
                Result(outcome.person, table.id, game, ended_at, place, seats, points, change)
            )
        await tx.standings.add_results(results)


async def count_old_games(store: Store) -> None:
    """Games that ended before there were standings, in the order in which they ended."""
    while True:
        async with store.writing() as tx:
            table_ids = await tx.standings.uncounted(COUNTED_AT_ONCE)
            for table_id in table_ids:
                if table := await tx.tables.lock(table_id):
                    await count_game(tx, table)
        if len(table_ids) < COUNTED_AT_ONCE:
            return


def rerated(before: Sequence[Rating], everyone: Sequence[Outcome]) -> list[Rating]:
    """People are rated against each other, as if the computers had not been there."""
    model = PlackettLuce()
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    rated = model.rate(teams, ranks=[outcome.place for outcome in everyone])
    after = []
    for old, (new,), outcome in zip(before, rated, everyone, strict=True):
        earned = outcome.may_gain or new.mu < old.mu
        kept = replace(old, mu=new.mu, sigma=new.sigma) if earned else old
        after.append(replace(kept, name=outcome.name, games=old.games + 1))
    return after


async def _rate(
    tx: Transaction, table: Table, everyone: Sequence[Outcome]
) -> dict[PersonId, tuple[int, int]]:
    """Each rated person's new points, and the change."""
    await tx.chats.get(table.chat_id)  # its lock keeps two topics from rewriting one ladder at once
    game = table.rules.id
    known = await tx.standings.ratings(table.chat_id, game, [o.person for o in everyone])
    before = [known.get(o.person, Rating(o.person, o.name)) for o in everyone]
    pairs = zip(before, rerated(before, everyone), everyone, strict=True)
    changed = [(old, new) for old, new, outcome in pairs if outcome.counts]
    await tx.standings.save_ratings(table.chat_id, game, [new for _, new in changed])
    return {new.person: (new.points, new.points - old.points) for old, new in changed}
