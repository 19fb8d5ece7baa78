import numpy as np

from games.kit.race import race

LANES = 256


def run(worths, head_starts=None, laps=20):
    """The winner, and who ran each lap. Luck is large but shared; each move's own noise is not."""
    np_rng, fields = np.random.default_rng(1), []

    def lap(moves):
        fields.append(set(moves))
        luck = np_rng.normal(0, 10, LANES)
        return np.array([worths[move] + luck + np_rng.normal(0, 0.5, LANES) for move in moves])

    winner = race(dict.fromkeys(worths, 0.0) | (head_starts or {}), lap, lambda: len(fields) < laps)
    return winner, fields


def test_a_poor_move_drops_out_and_a_close_one_runs_on():
    winner, fields = run({"poor": 0.0, "close": 0.47, "best": 0.5})
    assert winner == "best"
    assert fields[:2] == [{"poor", "close", "best"}, {"close", "best"}]


def test_the_race_ends_with_one_runner_or_with_the_budget():
    assert run({"only": 0.0}) == ("only", [])
    assert run({"poor": 0.0, "best": 1.0}) == ("best", [{"poor", "best"}])
    assert len(run({"one": 0.0, "other": 0.0}, laps=3)[1]) == 3


def test_a_head_start_counts_once():
    def lap(moves):
        laps.append(moves)
        return np.array([[{"favoured": 0.0, "better": 1 / LANES}[m]] * LANES for m in moves])

    for most, winner in ((1, "favoured"), (2, "better")):
        laps = []
        assert race({"favoured": 1.5, "better": 0.0}, lap, lambda: len(laps) < most) == winner  # noqa: B023
