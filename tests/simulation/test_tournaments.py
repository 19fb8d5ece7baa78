from tests.support.simulation.simulation import simulate


def test_tournaments_survive_a_storm():
    report = simulate(seed=3, groups=2, games=8)
    assert report.counts["tournaments' games"] >= 2
    assert report.counts["tournaments' later rounds"] >= 1
    assert report.faults.total() > 10
