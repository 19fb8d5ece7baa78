"""How long players wait."""

from math import inf

from benchmarks.speed.club import open_club
from benchmarks.speed.figures import percentile


async def answers(report, tables=100, seconds=60):
    """limits lifted, pictures, a move every 5 s at each of 100 tables"""
    async with open_club(tables) as club:
        stretch = await club.measure(gap=5, seconds=seconds, warm_up=5, tail=2)
    waits = [tap.answered_at - tap.made_at if tap.answered else inf for tap in stretch.taps]
    _report_the_load(report, tables, stretch, club.players)
    report.figure("tap to answer, median", _ms(waits, 50), "ms", most=15)
    report.figure("tap to answer, 99th", _ms(waits, 99), "ms", most=100)


def _ms(seconds, share):
    return 1000 * percentile(seconds, share)


def _report_the_load(report, tables, stretch, players):
    moves = len(stretch.taps)
    messages = sum(call.method.startswith(("send", "edit")) for call in stretch.calls)
    report.figure(
        f"{tables} tables, {moves} moves: one every", tables * stretch.seconds / moves, "s"
    )
    report.figure("Bot API calls a move", len(stretch.calls) / moves)
    report.figure("messages and edits among them", messages / moves)
    report.figure("the bot's share of one core", 100 * stretch.cpu_seconds / stretch.seconds, "%")
    painting = stretch.workers_cpu_seconds / stretch.seconds
    report.figure("its painter's share", 100 * painting, "%")
    report.figure("429s", sum(call.status == 429 for call in players.calls), most=0)
