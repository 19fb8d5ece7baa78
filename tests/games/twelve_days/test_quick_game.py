"""The computers and the review go by the gifts that are left, so three suit them as well as six."""

from dataclasses import replace
from random import Random

import pytest

from games.catalogue import GAMES
from games.kit.game import Level
from games.twelve_days import rules

GAME = GAMES["twelve-days"]


def first_turn(seed):
    state = GAME.start(4, 0, {"gifts": 3})
    return GAME.apply(state, GAME.deal(state, Random(seed)))[0]


@pytest.mark.parametrize("level", Level)
def test_it_is_played_as_the_last_three_deals_of_any_game(level):
    quick = first_turn(1)
    late = replace(rules.with_hands(GAME.start(4, 0, {"gifts": 6}), quick.hands), supply=3, deals=4)
    moves = [GAME.choose(GAME.view(s, 0, {}), level, Random(1), 0.1) for s in (quick, late)]
    assert moves[0] == moves[1] and moves[0] in GAME.legal(quick)


def test_a_gift_counts_for_more_in_it_than_in_a_longer_game():
    def chance_after_going_out(gifts):
        state = rules.with_hands(GAME.start(3, 0, {"gifts": gifts}), [(5, 5), (7, 8), (9, 9, 12)])
        return GAME.evaluate(GAME.view(state, 0, {}), [(5, 5)], Random(1)).chance((5, 5)).value

    assert 1 > chance_after_going_out(3) > chance_after_going_out(6) > 1 / 3
