"""A crowd that keeps a pace, and how long its screens take to catch up."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from tests.support.buttons import table_and_turn
from tests.support.processes import Crowd

REACTION = 0.3  # nobody taps sooner after the buttons appear
ANSWER_LAG = 0.05  # a move's first message may leave this much before its answer


class Players(Crowd):
    """Each table moves at random moments, `gap` seconds apart on average, so it has its bursts.

    A move is timed from the one before and not from its buttons, so that a slow bot does not
    lighten its own load.
    """

    def __init__(self, telegram, seed=1, games_each=None):
        super().__init__(telegram, seed=seed, games_each=games_each)
        self.gap = 0.0
        self.calls = []
        self._moved_at = {}
        self._waiting = []  # for the measuring to begin
        telegram.watchers.append(self.calls.append)

    def play(self, gap):
        self.gap = gap
        waiting, self._waiting = self._waiting, None
        self._moved_at.clear()
        for move in waiting:
            self._tap(*move)

    def stop(self):
        self._waiting = []

    def _tap(self, person, message, data):
        now, table = self.telegram.clock(), data.split(":")[1]
        if self._waiting is None and self.gap:
            due_at = self._moved_at.get(table, now) + self.rng.expovariate(1 / self.gap)
            self._soon(max(REACTION, due_at - now), self._move, person, message, data)
        else:
            self._move(person, message, data)

    def _move(self, person, message, data):
        if self._waiting is None:
            self._moved_at[data.split(":")[1]] = self.telegram.clock()
            super()._tap(person, message, data)
        else:
            self._waiting.append((person, message, data))


@dataclass
class Lags:
    """Seconds from a move's tap. A screen that never came counts as endless."""

    buttons: list = field(default_factory=list)
    mover: list = field(default_factory=list)
    group: list = field(default_factory=list)


def lags_of(taps, players):
    group_of = {person: group for group in players.groups for person in group.members}
    written, offered, tapped = defaultdict(list), defaultdict(list), defaultdict(list)
    answered_at = {}  # by the tap's id: when the bot sent its answer, the move being stored
    for call in sorted(players.calls, key=lambda call: call.at):
        if call.method == "answerCallbackQuery":
            answered_at[call.params["callback_query_id"]] = call.at
        elif call.carried_out and call.method.startswith(("send", "edit")):
            written[call.chat_id].append((call.at, call.carried_out_at))
            rows = call.params.get("reply_markup", {}).get("inline_keyboard", ())
            data = rows[0][0].get("callback_data", "") if rows else ""
            if data.startswith(("m:", "c:")):
                table, turn = table_and_turn(data)
                offered[table].append((turn, call.carried_out_at))
    for tap in players.ledger.taps:
        tapped[group_of[tap.user]].append(tap.made_at)

    lags = Lags()
    for tap in taps:
        (table, turn), group, at = table_and_turn(tap.data), group_of[tap.user], tap.made_at
        buttons_at = next((when for number, when in offered[table] if number > turn), inf)
        if buttons_at == inf and table in players.finished:
            continue  # the game's last move
        next_tap_at = _first_after(tapped[group], at)
        lags.buttons.append(buttons_at - at)
        stored_at = max(at, answered_at.get(tap.id, at) - ANSWER_LAG)
        lags.mover.append(right_at(written[tap.user.id], stored_at, next_tap_at) - at)
        lags.group.append(right_at(written[group.id], stored_at, next_tap_at) - at)
    return lags


def right_at(writes, stored_at, next_tap_at):
    """The first write sent after a move may have been drawn before it; then another follows
    unasked. A write is the time at which it was sent, and that at which it arrived."""
    never = (inf, inf)
    first, second = [*writes[bisect_left(writes, (stored_at,)) :], never, never][:2]
    return (second if second[0] < next_tap_at else first)[1]


def _first_after(times, at):
    index = bisect_right(times, at)
    return times[index] if index < len(times) else inf
