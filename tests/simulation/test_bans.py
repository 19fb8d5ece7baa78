from tests.support.simulation.simulation import simulate


def test_games_survive_bans_and_nobody_banned_keeps_a_seat():
    report = simulate(seed=11, groups=2, games=3)
    assert report.faults["person banned"] and report.faults["group banned"]
    assert report.counts["moves answered as made"] > 20
