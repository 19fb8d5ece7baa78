"""How fast and how small the Mini App is, against the fake Telegram.

    python -m benchmarks.pages [MEASURE ...]

Exits with 1 if a target is missed. `live` needs Linux, for /proc, and `size` needs Chromium.

`live` and `quota` seat 250 groups of four with every page open. The pages are scripts that make the
real page's requests, so a browser's drawing is not counted. `size` is all that Chromium fetches,
with headers, until its first turn at the largest table.
"""

import argparse
import asyncio
import gc
import os
import sys

from benchmarks.pages.crowded import live, quota
from benchmarks.pages.first_load import size
from benchmarks.speed.figures import Report
from tests.support import virtual_time

MEASURES = {"live": live, "quota": quota, "size": size}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--seconds", type=float, default=120, help="how long to measure a load")
    parser.add_argument("--tables", type=int, default=250, help="each has four pages open")
    args = parser.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    gc.set_threshold(50_000)  # the fake Telegram keeps every call, and would be searched often
    report = Report()
    for name in args.measures or MEASURES:
        print(f"{name}: {MEASURES[name].__doc__}", flush=True)
        if name == "size":
            size(report)
        else:
            run = virtual_time.run if name == "quota" else asyncio.run
            run(MEASURES[name](report, args.tables, args.seconds))
        print(f"  load average {os.getloadavg()[0]:.1f}\n")
    return int(report.missed)


sys.exit(main())
