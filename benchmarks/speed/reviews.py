"""How long somebody waits for a review on a bot that has nothing else to do."""

import statistics
import time

from benchmarks.speed.club import open_club
from bot.framework.table_references import reference_to
from games.catalogue import GAMES
from storage.store import Store
from tests.support.processes import eventually


async def reviews(report, tables=1):
    """each game at every size of table, by people who play the first move on offer or any"""
    async with open_club(0, games_each=1) as club:
        players, bot = club.players, club.bot
        for game in GAMES.values():
            for size in game.players:
                players.gather(tables, [game.id], size, pictures=False)
        players.play(gap=0)
        await players.until(lambda: len(players.finished) == len(players.groups), patience=900)
        await bot.caught_up()
        waits = {game: [] for game in GAMES}
        async with bot.database() as database:
            for table, _ in await bot.games():
                waits[table.rules.id].append(await _wait(club, Store(database, GAMES), table))
    for game, seconds in waits.items():
        report.figure(f"{game}, {len(seconds)} reviews: median", statistics.median(seconds), "s")
        report.figure(f"{game}: longest", max(seconds), "s", most=3)


async def _wait(club, store, table):
    """The first one also waits for the workers to start."""

    async def is_done():
        async with store.reading() as tx:
            review = await tx.reviews.get(table.id, 0)
        return review and review.done

    person, began_at = club.telegram.users[table.players[0].person], time.time()
    person.tap(person.dm.last, f"review:{reference_to(table)}")
    await eventually(is_done, "the review")
    return time.time() - began_at
