import os
import subprocess
import sys
from unittest import mock

import pytest

from tests.support import shortcuts
from tests.support.processes import ROOT
from tests.support.simulation import bans, simulation
from tests.support.simulation.simulation import simulate


def first_run_with(events, seeds, groups, games):
    """Any change to the product changes what a seed does. Every run on the way has to pass."""
    for seed in seeds:
        report = simulate(seed, groups, games)
        if all(report.counts[event] or report.faults[event] for event in events):
            return report
    pytest.fail(f"no run had all of {events}")


def test_games_survive_faults():
    report = first_run_with(["views sent to a watcher"], range(1, 100, 20), groups=3, games=5)
    assert report.counts["games finished"] >= 3
    assert report.counts["moves answered as made"] > 50
    assert report.counts["hands"] > 100
    assert report.counts["moves made on a page"] > 10
    assert report.counts["views sent to a watcher"] > 5
    assert report.faults.total() > 10


def run_with_bans(seeds):
    with (
        shortcuts.short_games(),
        mock.patch.multiple(bans, GROUPS_SHARE=0.5, SECONDS_BETWEEN=(5, 20)),
        mock.patch.object(simulation, "LONGEST_FAULTY_PLAY", 400),
    ):
        return first_run_with(["person banned", "group banned"], seeds, groups=2, games=4)


def test_games_survive_bans_and_a_seed_gives_the_same_requests_whatever_the_hash_seed():
    report = run_with_bans(range(31, 220, 20))
    assert report.counts["moves answered as made"] > 20

    program = f"from {__name__} import run_with_bans; print(run_with_bans([{report.seed}]).trace)"
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    theirs = subprocess.check_output((sys.executable, "-c", program), cwd=ROOT, env=environment)
    assert theirs.decode().strip() == report.trace


def test_tournaments_survive_faults(short_games):
    report = first_run_with(["tournaments' later rounds"], range(24, 64, 4), groups=2, games=8)
    assert report.counts["tournaments' games"] >= 2
    assert report.faults.total() > 10
