"""Kills the real process with SIGKILL under load, and checks that no answered move is lost.

python -m benchmarks.crashes --kills 200

Twelve groups play as fast as they can, and one tap in ten is doubled. It also checks that no worker
outlives a kill, that the screens catch up, and that no error is logged. Python's own warnings about
leaked semaphores, or a starting worker's EOFError, do not count. A kill leaves the system's file
cache whole, so this says nothing of a power cut.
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
