from dataclasses import replace
from random import Random

import pytest

from bot.wording.verdicts import verdict
from games.kit.evaluation import Evaluation
from games.kit.game import move_entry
from games.kit.review import Judgement, Review, Verdict, decisions, judge
from locales.loader import Locales
from tests.games.random_play import kit, random_record, states_of
from tests.support.games import REVIEWABLE

every_game = pytest.mark.parametrize("game", REVIEWABLE.values(), ids=REVIEWABLE)


def judged(at, gap, error=0.005, obvious=False):
    """A move that is `gap` behind the other one."""
    return Judgement(at, 0, "played", "other", 0.4, 0.4 + gap, error, obvious)


@every_game
@pytest.mark.usefixtures("little_thought")
def test_hidden_cards_never_change_a_verdict(game):
    record = random_record(game, 3)
    states, turns = states_of(record), list(decisions(record, {}))
    for turn in (turns[4], turns[len(turns) // 2]):
        before = record.log[: turn.at]
        other = kit(game).with_hidden_cards_shuffled(before, states[turn.at], turn.seat, Random(1))
        assert other != before
        *_, twin = decisions(replace(record, log=[*other, record.log[turn.at]]), {})
        assert judge(game, twin) == judge(game, turn)


@every_game
def test_every_legal_move_has_a_chance_and_an_error(game):
    view = next(decisions(random_record(game, game.players[-1]), {})).view
    evaluation = game.evaluate(view, view.legal, Random(1))
    assert set(evaluation.ranking()) == set(view.legal)
    for move in view.legal:
        chance = evaluation.chance(move)
        assert 0 < chance.value < 0.6 and 0 < chance.error < 0.03


@every_game
def test_the_stated_error_is_the_scatter_between_seeds(game):
    turns = list(decisions(random_record(game, 3), {}))
    view = turns[len(turns) // 4].view
    moves = game.candidates(view)[:2]
    gaps = [game.evaluate(view, moves, Random(seed)).gap(*moves) for seed in range(12)]
    mean = sum(gap.value for gap in gaps) / len(gaps)
    scatter = (sum((gap.value - mean) ** 2 for gap in gaps) / (len(gaps) - 1)) ** 0.5
    assert 0.5 < scatter / gaps[0].error < 2


@every_game
def test_only_turns_with_an_alternative_are_judged(game):
    record = random_record(game, 3)
    states = states_of(record)
    open_turns = [at for at, state in enumerate(states) if len(game.legal(state)) > 1]
    turns = list(decisions(record, {}))
    assert [turn.at for turn in turns] == open_turns
    assert all(move_entry(game, states[t.at], t.played) == record.log[t.at] for t in turns)
    assert list(decisions(record, {}, seat=1)) == [turn for turn in turns if turn.seat == 1]


def test_a_gap_is_surer_than_its_chances():
    evaluation = Evaluation({"a": [0.2, 0.8, 0.5], "b": [0.3, 0.9, 0.6]})
    assert evaluation.ranking() == ["b", "a"]
    assert evaluation.gap("b", "a").value == pytest.approx(0.1)
    assert evaluation.gap("b", "a").error == pytest.approx(0) != evaluation.chance("a").error


@pytest.mark.parametrize(
    "gap, error, mistake", [(0.1, 0.01, True), (0.1, 0.04, False), (0.02, 0, False), (-1, 0, False)]
)
def test_a_gap_within_the_noise_is_never_a_mistake(gap, error, mistake):
    assert judged(0, gap, error).is_mistake is mistake


@pytest.mark.parametrize(
    "gaps, expected",
    [
        ([], Verdict.NO_CHOICES),
        ([0.01, -0.2], Verdict.CLEAN),
        ([0.06, 0.1, 0, 0], Verdict.SLIPS),
        ([0.06, 0.3, 0, 0], Verdict.TURNED),
        ([0.2, 0.3, 0, 0], Verdict.LESSONS),
        ([0.12, 0.12, 0.12, 0, 0, 0], Verdict.LESSONS),
        ([0.06, 0.06, 0], Verdict.BEGINNING),
    ],
)
def test_the_verdict(gaps, expected):
    assert Review([judged(at, gap) for at, gap in enumerate(gaps)]).verdict is expected


def test_moves_in_a_game_that_is_already_lost_earn_no_praise():
    hopeless = [Judgement(at, 0, "played", "other", 0.01, 0.01, 0, True) for at in range(1, 9)]
    review = Review([judged(0, 0.3), *hopeless])
    assert (review.sound_moves, review.key_moves, review.verdict) == (0, 1, Verdict.BEGINNING)


def test_a_review_shows_the_three_costliest_and_a_best_move_that_was_not_obvious():
    moves = [judged(at, gap) for at, gap in enumerate([0.06, 0.3, -0.1, 0.2, 0.1, 0.0])]
    review = Review([*moves, judged(6, -0.4, obvious=True)])
    assert [move.at for move in review.costliest] == [1, 3, 4]
    assert review.best_move.at == 2
    assert review.sound_moves == 3


@pytest.mark.parametrize(
    "gaps, won, praised",
    [([0], True, True), ([0.04, 0], True, True), ([0], False, False), ([0.3, 0], True, False)],
)
def test_well_played_is_for_a_win_without_a_costly_mistake(gaps, won, praised):
    review = Review([judged(at, gap) for at, gap in enumerate(gaps)])
    assert ("Well played" in verdict(review, won, Locales()["en"])) is praised
