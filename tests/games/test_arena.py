import itertools

import pytest

from games.catalogue import GAMES
from games.kit.arena import Match, Outcome, Tally, play, wilson_interval
from games.kit.record import positions


def stopped():
    return 0.0


def deals(outcome):
    return [entry for entry in outcome.record.log if "deal" in entry]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rotation_plays_the_same_deals_from_every_seat(game):
    match = Match(game, ["easy", "random", "random"])
    *rotation, following = (play(match, number, stopped) for number in range(4))
    assert [outcome.seated.index("easy") for outcome in rotation] == [0, 1, 2]
    assert all(deals(outcome) == deals(rotation[0]) for outcome in rotation)
    assert len({outcome.record.first for outcome in rotation}) == 1
    assert deals(following) != deals(rotation[0])


def test_the_seed_decides_the_game():
    one, same, other = (
        play(Match(GAMES["pearls"], ["random"] * 2, seed), 5, stopped) for seed in (1, 1, 2)
    )
    assert one.record.log == same.record.log != other.record.log


def test_a_level_sees_its_own_view_under_a_new_tables_customs_unless_told_otherwise():
    class Watched(type(GAMES["pearls"])):
        def choose(self, view, level, rng):
            seen.add((view.seat, level, view.open_scores))
            return view.legal[0]

    seen = set()
    play(Match(Watched(), ["hard", "easy"]), 0, stopped)
    play(Match(Watched(), ["hard", "random"], customs={"open_scores": True}), 1, stopped)
    assert seen == {(0, "hard", False), (1, "easy", False), (1, "hard", True)}


def test_only_real_choices_are_timed():
    game = GAMES["twelve-days"]
    outcome = play(Match(game, ["random"] * 3), 0, itertools.count().__next__)
    choices = sum(len(game.legal(state)) > 1 for state, _ in positions(outcome.record))
    assert [seconds for seat in outcome.thinking for seconds in seat] == [1] * choices


def test_a_shared_win_is_split():
    match = Match(GAMES["twelve-days"], ["random"] * 4)
    outcomes = (play(match, number, stopped) for number in range(40))
    shared = next(o for o in outcomes if o.scores.count(max(o.scores)) == 2)
    assert sorted(shared.wins) == [0, 0, 0.5, 0.5]


def test_standings_add_up_all_the_seats_of_a_contender():
    tally = Tally(Match(GAMES["pearls"], ["hard", "easy", "easy"]))
    tally.add(Outcome(None, ["hard", "easy", "easy"], [1, 0, 0], [9, 1, 2], [[1, 2], [], []]))
    tally.add(Outcome(None, ["easy", "hard", "easy"], [0.5, 0.5, 0], [5, 5, 0], [[], [9], []]))
    hard, easy = tally.standings()
    assert (hard.share, hard.mean_score, hard.median_seconds, hard.max_seconds) == (0.75, 7, 2, 9)
    assert (easy.seats, easy.share, easy.mean_score) == (2, 0.25, 2)


def test_the_interval_of_a_clean_sweep_is_not_a_point():
    assert wilson_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)
