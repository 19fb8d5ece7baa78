"""Kills the real process with SIGKILL under load, and checks that no answered move is lost.

python -m benchmarks.crashes --kills 200
"""

import argparse
import asyncio
import tempfile
import time

from tests.support.simulation.crashes import crash_repeatedly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--groups", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    began = time.monotonic()
    folder = tempfile.mkdtemp(prefix="igroteka-crashes-")
    print(f"The database and the bot's log are in {folder}", flush=True)
    tally = asyncio.run(crash_repeatedly(folder, arguments.kills, arguments.groups, arguments.seed))
    for label, figure in (
        ("kills", tally.kills),
        ("  with a move tapped and not yet answered", tally.with_taps_open),
        ("  with worker processes alive", tally.with_workers),
        ("games begun", tally.games),
        ("games finished", tally.finished),
        ("moves answered as made, each stored once", tally.answered),
        ("moves stored whose answer never came", tally.stored_unanswered),
        ("seconds", round(time.monotonic() - began)),
    ):
        print(f"{label:<44}{figure:>8,}")
    print("No move lost or doubled, no stale screen, no worker left, no error logged.")


if __name__ == "__main__":
    main()
