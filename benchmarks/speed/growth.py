"""Whether anything grows with the number of games that have been played."""

import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from playground.server import serve
from playground.telegram import Limits, Telegram
from tests.support.processes import AT_FULL_SPEED, BotProcess, Crowd

GROUPS = 20


async def growth(report, tables=1000):
    """limits lifted, text, 20 pairs who play Pearls again and again: 1,000 games against 100"""
    telegram, memory, stored = Telegram(limits=Limits.off()), [], []
    with tempfile.TemporaryDirectory() as folder:
        async with (
            serve(telegram) as url,
            BotProcess(telegram, url, folder, **AT_FULL_SPEED) as bot,
        ):
            await bot.start()
            crowd = Crowd(telegram)
            crowd.gather(GROUPS, ["pearls"], pictures=False)
            for games in (tables // 10, tables):
                await crowd.until(lambda games=games: len(crowd.finished) >= games, patience=3600)
                memory.append(_resident_megabytes(bot.pid))
                stored.append(_stored_bytes(Path(folder) / "igroteka.db") / len(crowd.finished))
                report.figure(
                    f"after {len(crowd.finished)} games: the bot's memory", memory[-1], "MB"
                )
                report.figure("stored a game", stored[-1] / 1000, "KB")
            assert not bot.errors, bot.errors[:5]
    report.figure("memory grows", memory[1] / memory[0], "x", most=1.1)
    report.figure("the bytes of a game grow", stored[1] / stored[0], "x", most=1.1)


def _resident_megabytes(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def _stored_bytes(path):
    with closing(sqlite3.connect(path)) as database:
        pages, size = (
            database.execute(f"PRAGMA page_{of}").fetchone()[0] for of in ("count", "size")
        )
    return pages * size
