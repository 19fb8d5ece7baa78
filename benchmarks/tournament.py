"""How a tournament seats people, and how an evening of 48 keeps up under the flood limits.

    python -m benchmarks.tournament [--players 48] [--game pearls] [--seed 1]

The fake Telegram has the real limits and a real network's delay. Time is virtual, so the figures
hold those, but no CPU time. It fails on any 429.
"""

import argparse
import asyncio
import sys
import tempfile
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.speed.figures import Report, percentile
from games.catalogue import GAMES
from playground.limits import Flood
from playground.telegram import Latency, Limits
from table.tournaments import seating
from table.tournaments.model import Stage
from tests.support import virtual_time
from tests.support.buttons import table_and_turn
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening, move_buttons, turn_message
from tests.support.tournaments import board, entered, seated_rounds, stored

GAP = 10.0  # seconds between a table's moves, on average
REACTION = 0.3
DRAWS = 50


def report_seating(game):
    def pairs_meeting_twice(rounds):
        met = seating.meetings([match for each in rounds for match in each])
        return sum(times > 1 for times in met.values())

    print(f"pairs that meet twice, mean of {DRAWS} draws with places by lot")
    print(f"  {'players':>8}{'2 rounds':>10}{'by lot':>8}{'3 rounds':>10}{'by lot':>8}")
    for players in (8, 12, 16, 24, 48):
        rng, signed_up = Random(players), entered(game, [1] * players)
        ours = [seated_rounds(signed_up, rng).dealt for _ in range(DRAWS)]
        one_round = replace(signed_up, rounds=1)
        lots = [[seating.next_round(one_round, rng) for _ in range(3)] for _ in range(DRAWS)]
        means = (
            mean(pairs_meeting_twice(d[:n]) for d in ds) for n in (2, 3) for ds in (ours, lots)
        )
        print("  {:>8}{:>10.1f}{:>8.1f}{:>10.1f}{:>8.1f}".format(players, *means))


class Hall:
    """The players. A table's move is timed from the one before, not from its buttons."""

    def __init__(self, evening, group, people):
        self.buttons = []  # seconds from a move's tap to the next player's buttons
        self.moves = []  # when each was tapped
        self.board_edits = []  # when each was sent, and when it arrived
        self.first_hands = defaultdict(dict)  # by round and person
        self._evening = evening
        self._group = group
        self._people = {person.id: person for person in people}
        self._moved_at = {}
        self._seen = set()
        evening.telegram.watchers.append(self._watch)

    def _watch(self, call):
        if not (call.carried_out and call.method.startswith(("send", "edit"))):
            return
        if call.chat_id == self._group.id:
            self.board_edits.append((call.at, call.carried_out_at))
            return
        person, now = self._people[call.chat_id], call.carried_out_at
        message = person.dm.find(call.result["message_id"])
        for number in (1, 2, 3):
            if message and f"Round {number}, table" in message.text:
                self.first_hands[number].setdefault(person, now)
        if not (message and (buttons := move_buttons(message))):
            return
        table, turn = table_and_turn(buttons[0].data)
        wait = REACTION
        if (table, turn) not in self._seen:
            if table in self._moved_at:
                self.buttons.append(now - self._moved_at[table])
            gap = self._evening.rng.uniform(GAP / 2, 3 * GAP / 2)
            wait = max(REACTION, self._moved_at.get(table, now) + gap - now)
        if (look := (table, turn, buttons[0].data)) not in self._seen:
            asyncio.get_running_loop().call_later(wait, self._tap, person, table)
        self._seen |= {(table, turn), look}

    def _tap(self, person, table):
        if message := turn_message(person):
            buttons = move_buttons(message)
            button = next((b for b in buttons if b.data.startswith("m:")), buttons[0])
            person.tap(message, button)
            if button.data.startswith("m:"):
                self._moved_at[table] = self._evening.now()
                self.moves.append(self._evening.now())

    def board_lags(self):
        """Upper bounds: an edit sent within a second of a tap may have been drawn before the
        move, so the next one is counted, even if that comes only after a break."""
        edits = sorted(self.board_edits)
        for at in self.moves:
            later = edits[bisect_left(edits, (at + 1,)) :][:1]
            earlier = edits[bisect_left(edits, (at,)) :][:1]
            yield min(arrived for _, arrived in later or earlier) - at


async def hold(path, game, players, seed, report):
    async with Evening(QuickSqliteFile(path), seed=seed, validate=False) as evening:
        telegram = evening.telegram
        telegram.limits, telegram.latency = Limits.real(), Latency(seed=seed)
        telegram.flood = Flood(telegram.limits, evening.now)
        people = [telegram.add_user(f"Player {n}") for n in range(1, players + 1)]
        for person in people:
            person.say(person.dm, "/start")
        group = telegram.add_group("Club", people)
        people[0].add_bot(group)
        await evening.wait(30)
        people[0].say(group, f"/tournament {game.id}")
        await evening.wait(30)
        for person in people[1:]:
            person.tap(board(group), board(group).buttons[0])
        await evening.wait(30)

        hall, dealt_at = Hall(evening, group, people), {1: evening.now()}
        people[0].say(group, "/begin")
        while (tournament := await stored(evening)).live:
            if tournament.stage is Stage.BREAK:
                async with evening.store().reading() as tx:
                    _, downtime = await tx.uptime.read()
                dealt_at[len(tournament.dealt) + 1] = tournament.break_ends_at + downtime
            assert not (floods := evening.floods()), f"a 429: {floods[0].method}"
            await asyncio.sleep(10)
        await evening.settle()
        games = await evening.games()

    assert len(games) == sum(map(len, tournament.dealt)) and len(tournament.dealt) == 3
    assert all(len(hall.first_hands[number]) == players for number in dealt_at)
    assert not any(player.stand_in_moves for table, _ in games for player in table.players)
    minutes = (evening.now() - dealt_at[1]) / 60
    print(f"{players} people, {game.id}: {len(hall.moves)} moves in {minutes:.0f} min, no 429")
    report.figure(
        "tap to the next player's buttons, p95", percentile(hall.buttons, 95), "s", most=2
    )
    report.figure("tap to the board, p95", percentile(list(hall.board_lags()), 95), "s", most=10)
    for number, at in dealt_at.items():
        last = max(hall.first_hands[number].values()) - at
        report.figure(f"round {number}: the deal to the last hand", last, "s", most=10)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=48)
    parser.add_argument("--game", choices=GAMES, default=next(iter(GAMES)))
    parser.add_argument("--seed", type=int, default=1)
    args, report = parser.parse_args(), Report()
    report_seating(GAMES[args.game])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "igroteka.db")
        virtual_time.run(hold(path, GAMES[args.game], args.players, args.seed, report))
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
