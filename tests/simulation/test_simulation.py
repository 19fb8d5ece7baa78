import os
import subprocess
import sys

from tests.support.processes import ROOT
from tests.support.simulation.simulation import simulate


def test_games_survive_a_storm():
    report = simulate(seed=1, groups=3, games=5)
    assert report.counts["games finished"] >= 3
    assert report.counts["moves answered as made"] > 50
    assert report.counts["hands"] > 100
    assert report.counts["moves made on a page"] > 10
    assert report.counts["views sent to a watcher"] > 5
    assert report.faults.total() > 10


def test_a_seed_gives_the_same_requests_whatever_the_hash_seed():
    program = (
        "from tests.support.simulation.simulation import simulate; print(simulate(6, 2, 2).trace)"
    )
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    theirs = subprocess.check_output((sys.executable, "-c", program), cwd=ROOT, env=environment)
    assert theirs.decode().strip() == simulate(6, 2, 2).trace
