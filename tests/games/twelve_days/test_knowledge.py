"""What the whole table can tell, from trick to trick and from deal to deal."""

from random import Random

import pytest

from games.kit.entries import IllegalEntry
from games.twelve_days.rules.events import Played
from games.twelve_days.rules.plays import PASS
from tests.games.twelve_days.test_rules import GAME, after, position

SLOW = {"quick_passes": False}


def dealt_again(state):
    return GAME.apply(state, GAME.deal(state, Random(1)))[0]


def test_a_last_card_that_cannot_answer_a_single_is_not_given_away():
    assert GAME.automatic_move(after(position("5 9 | 7 | 7"), "5"), SLOW) is None


def test_cards_of_earlier_tricks_make_a_pass_automatic():
    state = after(position("2 2 9 | 7 8 | 1 7"), "2 pass pass 2")
    assert GAME.automatic_move(state, SLOW) is None
    state = after(position("1 2 2 9 | 7 8 | 7 8"), "1 pass pass 2 pass pass 2")
    assert GAME.automatic_move(state, SLOW) == PASS


@pytest.mark.parametrize("quick", [True, False])
def test_a_new_deal_shows_how_the_last_one_ended_and_no_more(quick):
    ended = after(position("5 9 | 7 8 | 4"), "5 pass 4")
    view = GAME.view(dealt_again(ended), None, {"quick_passes": quick})
    assert view.history == ()
    assert view.previous_end == (
        Played(0, (5,), led=True),
        Played(1, PASS, forced=quick),
        *ended.history[-2:],
    )


@pytest.mark.parametrize("number", range(1, 13))
def test_no_deal_has_one_card_too_many_of_a_number(number):
    others = [n for n in range(12, 0, -1) for _ in range(n) if n != number]
    cards = [number] * (number + 1) + others
    deal = {"deal": {"hands": [cards[at : at + 12] for at in (0, 12, 24)]}}
    with pytest.raises(IllegalEntry, match=f"{number + 1} cards numbered {number},"):
        GAME.apply(GAME.start(3, 0, {}), deal)
