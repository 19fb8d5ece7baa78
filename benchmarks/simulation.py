"""Runs the seeded simulation over many seeds, and adds up what happened.

python -m benchmarks.simulation --runs 60
python -m benchmarks.simulation --seed 17 --verbose

On SIGTERM it finishes the seed in hand and prints the totals.

The whole bot runs in one thread on virtual time, down to its HTTP requests and SQL. The seed
decides everything, so a failure prints the command that repeats it; a change to the code changes
what a seed does. tests/simulation/test_sabotage.py shows that each of the checks can fail.

It uses long polling, one process and SQLite. Pictures are sketches, Normal moves for Hard, and no
page's JavaScript runs. These can still happen, and no check objects:

- Telegram carries out a request after the bot has sent a newer one, and that screen is out of date
  until its next change.
- A crash, a lost answer or a restore leaves an old hand, whose buttons say that they are stale.
- A slow request lands in a second that is already full and earns a 429, which is obeyed.
- The clock is set back twice between two heartbeats, and after a restart a 429 from between the
  changes keeps its chat waiting for as long as the later change.
"""

import argparse
import gc
import logging
import signal
import sys
import time
import traceback

from tests.support.simulation.simulation import Failure, Report, simulate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=1, help="how many seeds")
    parser.add_argument("--groups", type=int, default=6)
    parser.add_argument("--games", type=int, default=20, help="a run calls no more after so many")
    parser.add_argument("--verbose", action="store_true", help="show the bot's log and tracebacks")
    arguments = parser.parse_args()
    if arguments.verbose:
        logging.basicConfig(level=logging.INFO)

    gc.freeze()
    gc.set_threshold(50_000)  # the usual one spends much of a run in collecting

    total, failed, told_to_stop = Report(), [], []
    signal.signal(signal.SIGTERM, lambda *_: told_to_stop.append(True))
    for seed in range(arguments.seed, arguments.seed + arguments.runs):
        if told_to_stop:
            break
        try:
            report = simulate(seed, arguments.groups, arguments.games, epilogue=True)
        except Failure as failure:
            failed.append(seed)
            print(traceback.format_exc() if arguments.verbose else failure, flush=True)
            continue
        total.counts += report.counts
        total.faults += report.faults
        total.pranks += report.pranks
        figures = f"{report.counts['games']} games, {report.faults.total()} faults"
        print(f"seed {seed}: {figures}, trace {report.trace[:16]}", flush=True)

    for heading, counts in (
        ("In the runs that passed", total.counts),
        (f"{total.faults.total():,} faults", total.faults),
        (f"{total.pranks.total():,} pranks", total.pranks),
    ):
        print(f"\n{heading}")
        for name, count in sorted(counts.items()):
            print(f"  {name:<32}{count:>12,}")
    print(f"\n{time.process_time():.0f} s of CPU. Failed seeds: {failed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
