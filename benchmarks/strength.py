"""How strong and how quick the computer players are, against their targets.

python benchmarks/strength.py --jobs 2
python benchmarks/strength.py --only normal
"""

import argparse
import platform
import sys
from typing import NamedTuple

from games.catalogue import GAMES
from games.kit.arena import Match, Standing
from igroteka.commands.arena import add_match_arguments, play_match, report


class Target(NamedTuple):
    """The share of wins that the first of the lineup should have."""

    game: str
    lineup: str
    at_least: float
    at_most: float = 1.0


TARGETS = (
    Target("pearls", "normal random", 0.97),
    Target("twelve-days", "normal random random random", 0.85),
    Target("pearls", "normal easy", 0.70, at_most=0.90),
    Target("pearls", "hard normal", 0.65),
    Target("pearls", "hard normal normal normal", 0.40),
    Target("twelve-days", "hard normal normal normal", 0.40),
)
HARD_MEDIAN_SECONDS = 0.3
HARD_MAX_SECONDS = 1.0


def verdicts(target: Target, standing: Standing) -> dict[str, bool]:
    wanted = f"{target.at_least:.0%} to {target.at_most:.0%} of the wins"
    met = {wanted: target.at_least <= standing.share <= target.at_most}
    if standing.contender == "hard":
        met[f"median move {HARD_MEDIAN_SECONDS} s"] = standing.median_seconds <= HARD_MEDIAN_SECONDS
        met[f"slowest move {HARD_MAX_SECONDS} s"] = standing.max_seconds <= HARD_MAX_SECONDS
    return met


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_match_arguments(parser, games=400)
    parser.add_argument(
        "--only", choices=("normal", "hard", *GAMES), help="the matches of one level or one game"
    )
    args = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    all_met = True
    for target in TARGETS:
        lineup = target.lineup.split()
        if args.only not in (None, target.game, lineup[0]):
            continue
        tally = play_match(Match(GAMES[target.game], lineup, args.seed), args.games, args.jobs)
        print(f"\n{report(tally)}")
        for wanted, met in verdicts(target, tally.standings()[0]).items():
            print(f"target for {lineup[0]}, {wanted}: {'met' if met else 'MISSED'}", flush=True)
            all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
