"""`kill -9` of the real process at random instants, under load."""

import asyncio
from dataclasses import dataclass
from random import Random

from playground.server import serve
from playground.telegram import Limits, Telegram
from table.model import Phase
from tests.support.processes import AT_FULL_SPEED, Crowd, ForkedBot, eventually

LONGEST_LIFE = 0.4  # seconds of play between a start and its kill
WHILE_STARTING = 0.1  # the share of the kills that come as it takes up its old work


@dataclass
class Tally:
    kills: int = 0
    with_workers: int = 0  # kills of a bot that had worker processes
    with_taps_open: int = 0  # kills while a move was tapped and not yet answered
    answered: int = 0
    stored_unanswered: int = 0  # stored just before a kill, or answered too late
    games: int = 0
    finished: int = 0


async def crash_repeatedly(folder, kills, groups, seed=1, hard_tables=1, **settings):
    """Raises `AssertionError` if a move is lost or doubled, a screen stale or a worker left."""
    rng, tally = Random(seed), Tally()
    telegram = Telegram(limits=Limits.off())
    settings = {**AT_FULL_SPEED, **settings}
    async with serve(telegram) as url, ForkedBot(telegram, url, folder, **settings) as bot:
        crowd = Crowd(telegram, seed=seed, double_taps=0.1)
        crowd.gather(hard_tables, computers=("hard",), pictures=False)
        crowd.gather(groups - hard_tables, pictures=False)
        for _ in range(kills):
            await bot.start()
            moves, taps = crowd.moves, len(crowd.ledger.taps)
            if tally.kills and rng.random() < WHILE_STARTING:
                await asyncio.sleep(rng.uniform(0, LONGEST_LIFE / 4))
            else:
                await crowd.until(lambda: crowd.moves > moves)  # noqa: B023
                tally.with_workers += len(bot.family()) > 1
                await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
            tally.with_taps_open += any(not tap.answered for tap in crowd.ledger.taps[taps:])
            await bot.kill()
            tally.kills += 1
            await eventually(lambda: not bot.family(), "the workers to go")

        # Nobody taps from here on, so the screens catch up unasked.
        await asyncio.gather(crowd.rest(), bot.start())
        await bot.caught_up()
        assert await bot.terminate() == 0, bot.log
        await eventually(lambda: not bot.family(), "the workers to go")
        games = await bot.games()
        crowd.ledger.check(games)
        assert not bot.errors, "\n".join(bot.errors)

    tally.answered = crowd.moves
    stored = sum(player.own_moves for table, _ in games for player in table.players)
    tally.stored_unanswered = stored - crowd.moves
    tally.games = len(games)
    tally.finished = sum(table.phase is Phase.FINISHED for table, _ in games)
    return tally
