"""The bot in its own process, with games begun and a crowd that keeps a pace."""

import asyncio
import contextlib
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from games.catalogue import GAMES
from playground.limits import Flood
from playground.server import serve
from playground.telegram import Limits, Telegram
from tests.support.evening import NO_LIMITS
from tests.support.paced_play import Players
from tests.support.processes import AT_FULL_SPEED, BotProcess

PLAYERS = 4


@dataclass(frozen=True)
class Stretch:
    """What happened while the measuring went on."""

    taps: list  # that complete a move
    calls: list  # all but the polls
    seconds: float
    cpu_seconds: float  # of the bot's own process
    workers_cpu_seconds: float


@dataclass(frozen=True)
class Club:
    telegram: Telegram
    players: Players
    bot: BotProcess

    async def impose_the_limits(self):
        await self.bot.terminate()
        for rate in NO_LIMITS:
            del self.bot.settings[rate]
        self.telegram.flood = Flood(Limits(), self.telegram.clock)
        await self.bot.start()

    async def measure(self, gap, seconds, warm_up, tail=0):
        """Play goes on through the `tail`, so that the last moves' screens arrive under load."""
        players = self.players
        players.play(gap)
        await asyncio.sleep(warm_up)
        workers = set(await asyncio.to_thread(self.bot.family)) - {self.bot.pid}
        workers_cpu = sum(map(cpu_seconds, workers))
        taps, calls, cpu = len(players.ledger.taps), len(players.calls), cpu_seconds(self.bot.pid)
        await asyncio.sleep(seconds)
        stretch = Stretch(
            players.ledger.taps[taps:],
            [call for call in players.calls[calls:] if call.method != "getUpdates"],
            seconds,
            cpu_seconds(self.bot.pid) - cpu,
            sum(map(cpu_seconds, workers)) - workers_cpu,
        )
        await asyncio.sleep(tail)
        players.stop()
        return stretch


@contextlib.asynccontextmanager
async def open_club(tables, games=tuple(GAMES), pictures=True, games_each=None):
    """With the limits lifted. On the way out, every answered move is looked up in the database."""
    telegram = Telegram(limits=Limits.off())
    with tempfile.TemporaryDirectory() as folder:
        async with (
            serve(telegram) as url,
            BotProcess(telegram, url, folder, **AT_FULL_SPEED) as bot,
        ):
            await bot.start()
            players = Players(telegram, games_each=games_each)
            players.gather(tables, games, PLAYERS, pictures=pictures)
            await players.until(lambda: len(players.begun) == tables, patience=300)
            await bot.caught_up()
            yield Club(telegram, players, bot)
            assert not bot.errors, bot.errors[:5]
            if bot.running:
                await bot.terminate()
            played = [game for game in await bot.games() if game[0].id in players.begun]
            players.ledger.check(played)


def cpu_seconds(pid):
    """Of all its threads, in user and kernel mode."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000
