"""Four people play each game from their hands in the group, at a family's pace and at a race.

    python -m benchmarks.group_hands [--seeds N]

The real bot talks HTTP to the fake Telegram, which holds it to the real flood limits. Time is
virtual, so the figures hold the limits and the network's delay, but no CPU time.
"""

import argparse
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from benchmarks.speed.figures import Report, percentile
from games.catalogue import GAMES
from tests.support import virtual_time
from tests.support.databases import QuickSqliteFile
from tests.support.evening import Evening
from tests.support.group_hands import on_a_real_network, play_in_the_group, tap_my_hand

SEATS = 4


async def played(path, game, seed, gap, patience):
    """Leaving the evening fails on any 429."""

    async with Evening(QuickSqliteFile(path), seed=seed, validate=False) as evening:
        on_a_real_network(evening, seed)
        group, people = await evening.game(game, SEATS)
        for person in people:
            tap_my_hand(person, group)
        await evening.settle()
        since = len(evening.calls)
        play = await play_in_the_group(evening, group, people, gap, patience=patience, look=0.05)
        table = [c.at for c in evening.sent_to(group, since) if "Ephemeral" not in c.method]
        return play, [later - earlier for earlier, later in pairwise(table)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=3)
    seeds, report = range(parser.parse_args().seeds), Report()
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            for gap, patience in (((8, 12), None), ((3, 3), 2)):
                runs = [
                    virtual_time.run(
                        played(Path(folder, f"{game}-{gap[0]}-{seed}"), game, seed, gap, patience)
                    )
                    for seed in seeds
                ]
                plays = [play for play, _ in runs]
                waits = [w for p in plays for w in (p.first_buttons if patience else p.waits)]
                in_private = sum(play.in_private for play in plays)
                print(f"{game}, moves {gap[0]} to {gap[1]} s apart: no 429")
                print(f"  {len(waits)} taps, {in_private} of them in private")
                where = "either chat" if patience else "the group"
                name = f"tap to the next buttons in {where}, p95, s"
                report.figure(name, percentile(waits, 95), most=None if patience else 2)
                gaps = [gap for _, gaps in runs for gap in gaps]
                for share in (50, 95):
                    report.figure(
                        f"between edits of the table, p{share}, s", percentile(gaps, share)
                    )
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
