from dataclasses import replace
from random import Random

import pytest

from games.kit.review import Decision, Review, Verdict, decisions, judge
from tests.games.random_play import random_record
from tests.games.test_review import judged
from tests.games.twelve_days.positions import GAME, mover_view, position


def test_a_move_is_known_however_its_entry_spells_it():
    record = random_record(GAME, 3)
    log = [e | {"play": e["play"][::-1], "time": 1} if "play" in e else e for e in record.log]
    assert list(decisions(replace(record, log=log), {})) == list(decisions(record, {}))


@pytest.mark.parametrize(
    "gifts, supply, low, high",
    [
        ((2, 2, 1), 1, 1, 1),
        ((0, 0, 5), 1, 0, 0),
        ((1, 2, 2), 1, 1, 1),  # the gift from the supply, and one from the fullest hand
        ((0, 2, 3), 1, 1 / 3, 1 / 3),
        ((0, 0, 0), 2, 0.55, 0.8),
        ((0, 0, 0), 12, 0.3, 0.4),  # an early gift is soon lost again
    ],
)
def test_going_out_is_valued_for_the_whole_game_of_twelve_days(gifts, supply, low, high):
    view = mover_view(position([(5, 5), (7, 8), (9, 9, 12)], gifts=gifts, supply=supply))
    chance = GAME.evaluate(view, [(5, 5)], Random(1)).chance((5, 5)).value
    assert low - 1e-9 <= chance <= high + 1e-9


def declining_to_go_out(gifts, supply):
    state = position([(9, 10, 11), (7,), (8, 12, 12)], (9,), gifts=gifts, supply=supply)
    return judge(GAME, Decision(40, 1, mover_view(state), ()))


def test_a_declined_gift_is_shown_however_little_it_changes():
    move = declining_to_go_out(gifts=(10, 0, 0), supply=2)
    assert (move.cost, move.is_mistake, move.best) == (0, True, (7,))
    review = Review([*(judged(at, 0.04) for at in range(4)), move, *[judged(5, 0)] * 9])
    assert [shown.at for shown in review.costliest] == [0, 1, 2, 40]
    assert review.verdict is Verdict.DECLINED


def test_it_is_no_mistake_to_decline_a_last_gift_that_loses_the_game():
    # Seat 0 holds the most cards, and would give a gift, only once seat 2 has played.
    state = position([(9, 10, 11), (1,), (8, 12, 12)], (9,), gifts=(3, 2, 0), supply=1)
    state = replace(state, hands=((4, 11, 12), (1,), (12, 12, 12, 12)), gifts=(3, 1, 0))
    move = judge(GAME, Decision(40, 1, mover_view(state), ()))
    assert move.chance > move.other_chance == 0 and not move.is_mistake
