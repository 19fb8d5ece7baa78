"""How long players wait."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from benchmarks.speed.club import open_club
from benchmarks.speed.figures import percentile
from games.registry import GAMES


async def catch_up(report, tables=10, seconds=120):
    """the real limits, pictures, a move every 3 s at each of 10 tables"""
    for game in GAMES:
        async with open_club(tables, [game]) as club:
            await club.impose_the_limits()
            stretch = await club.measure(gap=3, seconds=seconds, warm_up=5, tail=8)
            lags = lags_of(stretch.taps, club.players)
        print(f" {game}")
        _report_the_load(report, tables, stretch, club.players)
        report.figure("next player's buttons, median", _ms(lags.buttons, 50), "ms", most=100)
        report.figure("next player's buttons, 99th", percentile(lags.buttons, 99), "s", most=1.2)
        report.figure("group's table, 95th", percentile(lags.group, 95), "s", most=4)


async def answers(report, tables=100, seconds=60):
    """limits lifted, pictures, a move every 5 s at each of 100 tables"""
    async with open_club(tables) as club:
        stretch = await club.measure(gap=5, seconds=seconds, warm_up=5, tail=2)
    waits = [tap.answered_at - tap.made_at if tap.answered else inf for tap in stretch.taps]
    _report_the_load(report, tables, stretch, club.players)
    report.figure("tap to answer, median", _ms(waits, 50), "ms", most=15)
    report.figure("tap to answer, 99th", _ms(waits, 99), "ms", most=100)


async def capacity(report, tables=85, seconds=120):
    """the real limits, pictures, a move every 10 s at each of 85 tables"""
    async with open_club(tables) as club:
        await club.impose_the_limits()
        stretch = await club.measure(gap=10, seconds=seconds, warm_up=15, tail=15)
        lags = lags_of(stretch.taps, club.players)
    _report_the_load(report, tables, stretch, club.players)
    report.figure("next player's buttons, 95th", percentile(lags.buttons, 95), "s", most=2)
    report.figure("mover's hand, 95th", percentile(lags.mover, 95), "s", most=5)
    report.figure("group's table, 95th", percentile(lags.group, 95), "s", most=5)
    report.figure("longest wait for buttons", max(lags.buttons), "s")


@dataclass
class Lags:
    """Seconds from a move's tap. A screen that never came counts as endless."""

    buttons: list = field(default_factory=list)
    mover: list = field(default_factory=list)
    group: list = field(default_factory=list)


def lags_of(taps, players):
    group_of = {person: group for group in players.groups for person in group.members}
    written, offered, tapped = defaultdict(list), defaultdict(list), defaultdict(list)
    for call in players.calls:
        if call.carried_out and call.method.startswith(("send", "edit")):
            written[call.chat_id].append(call.at)
            rows = call.params.get("reply_markup", {}).get("inline_keyboard", ())
            data = rows[0][0].get("callback_data", "") if rows else ""
            if data.startswith(("m:", "c:")):
                table, turn = _table_and_turn(data)
                offered[table].append((turn, call.at))
    for tap in players.ledger.taps:
        tapped[group_of[tap.user]].append(tap.made_at)

    lags = Lags()
    for tap in taps:
        (table, turn), group, at = _table_and_turn(tap.data), group_of[tap.user], tap.made_at
        buttons_at = next((when for number, when in offered[table] if number > turn), inf)
        if buttons_at == inf and table in players.finished:
            continue  # the game's last move
        next_tap_at = _first_after(tapped[group], at)
        lags.buttons.append(buttons_at - at)
        lags.mover.append(_right_at(written[tap.user.id], at, next_tap_at) - at)
        lags.group.append(_right_at(written[group.id], at, next_tap_at) - at)
    return lags


def _right_at(writes, tap_at, next_tap_at):
    """The first write after a tap may have been drawn before it; then another follows unasked."""
    first, second = [*writes[bisect_left(writes, tap_at) :], inf, inf][:2]
    return second if second < next_tap_at else first


def _first_after(times, at):
    index = bisect_right(times, at)
    return times[index] if index < len(times) else inf


def _table_and_turn(data):
    return tuple(map(int, data.split(":")[1:3]))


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
