"""The memory of the bot together with every process that it starts."""

import asyncio

from benchmarks.speed.club import open_club, peak_megabytes


async def memory(report, tables=85, seconds=20):
    """peak resident memory of all its processes: just started, and with 85 tables in play"""
    async with open_club(tables) as club:
        await club.impose_the_limits()  # this starts it afresh
        await asyncio.sleep(5)
        report.figure("idle", sum(map(peak_megabytes, club.bot.family())), "MB")
        await club.measure(gap=10, seconds=seconds, warm_up=5)
        report.figure(f"{tables} tables", sum(map(peak_megabytes, club.bot.family())), "MB")
