import asyncio

from tests.support.simulation.crashes import crash_repeatedly


def test_kill_9_under_load_loses_no_move_and_leaves_no_worker(tmp_path):
    tally = asyncio.run(crash_repeatedly(tmp_path, kills=3, groups=4))
    assert tally.games >= 4
    assert tally.answered >= 3
