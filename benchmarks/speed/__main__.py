"""How fast the bot is, in a process of its own, against the fake Telegram on loopback.

    python -m benchmarks.speed [MEASURE ...]

Every table has four players. Exits with 1 if a target is missed. Needs Linux, for /proc.
"""

import argparse
import asyncio
import os
import sys

from benchmarks.speed import cost, latency
from benchmarks.speed.figures import Report
from benchmarks.speed.taps import taps_a_move

MEASURES = {
    "taps": taps_a_move,
    "catch-up": latency.catch_up,
    "answers": latency.answers,
    "capacity": latency.capacity,
    "throughput": cost.throughput,
    "size": cost.size,
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--seconds", type=float, help="how long to measure each load")
    parser.add_argument("--tables", type=int, help="instead of each measure's own number")
    args = parser.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    sizes = {name: getattr(args, name) for name in ("seconds", "tables") if getattr(args, name)}
    report = Report()
    for name in args.measures or MEASURES:
        print(f"{name}: {MEASURES[name].__doc__}", flush=True)
        asyncio.run(MEASURES[name](report, **sizes))
        print(f"  load average {os.getloadavg()[0]:.1f}\n")
    return int(report.missed)


sys.exit(main())
