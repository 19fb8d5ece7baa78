"""How fast the bot is, against the fake Telegram: on virtual time, or in a process of its own.

    python -m benchmarks.speed [MEASURE ...]

A table has four players, unless its measure says otherwise. Exits with 1 if a target is missed.
Needs Linux, for /proc.

`capacity`, `crowds` and `hard` run on virtual time, under the real flood limits and a network's
delay. Pictures are sent but not drawn, and only Hard's processor time counts. The other timed
measures run the real `igroteka run`, which polls on loopback and commits durably to SQLite. A tap
waits for two syncs, so a slow disk shows directly. People press the buttons that their chats show,
at random moments with the stated mean gap, and waits count from the tap.
"""

import argparse
import asyncio
import gc
import os
import sys

from benchmarks.speed import cost, drawing, growth, latency, memory, quota, thinking
from benchmarks.speed.figures import Report
from benchmarks.speed.reviews import reviews
from benchmarks.speed.taps import taps_a_move
from tests.support import virtual_time

ON_VIRTUAL_TIME = {"capacity": quota.capacity, "crowds": quota.crowds, "hard": thinking.hard}
MEASURES = {
    **ON_VIRTUAL_TIME,
    "taps": taps_a_move,
    "answers": latency.answers,
    "throughput": cost.throughput,
    "full-quota": drawing.full_quota,
    "size": cost.size,
    "memory": memory.memory,
    "growth": growth.growth,
    "reviews": reviews,
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--seconds", type=float, help="how long to measure each load")
    parser.add_argument("--tables", type=int, help="instead of each measure's own number")
    parser.add_argument("--seed", type=int, help="for those on virtual time")
    args = parser.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    sizes = {
        name: getattr(args, name) for name in ("seconds", "tables", "seed") if getattr(args, name)
    }
    gc.set_threshold(50_000)  # the fake Telegram keeps every call, and would be searched often
    report = Report()
    for name in args.measures or MEASURES:
        print(f"{name}: {MEASURES[name].__doc__}", flush=True)
        run = virtual_time.run if name in ON_VIRTUAL_TIME else asyncio.run
        run(MEASURES[name](report, **sizes))
        print(f"  load average {os.getloadavg()[0]:.1f}\n")
    return int(report.missed)


sys.exit(main())
