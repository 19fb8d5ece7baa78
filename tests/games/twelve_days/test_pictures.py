from dataclasses import replace

import pytest

from games.twelve_days import rules
from games.twelve_days.rules.events import Played
from tests.games.pictures import assert_all_differ, picture, views
from tests.games.twelve_days.positions import GAME, position


def table_of(state, customs=None):
    return picture(GAME, GAME.view(state, None, customs or {}))


def marked(table, mark):
    return [seat for seat, look in enumerate(table.seats) if getattr(look, mark)]


HANDS = ((5, 5, 9), (4, 7, 7), (3, 3))


@pytest.mark.parametrize("players", GAME.players)
def test_twelve_days_is_drawn_from_before_the_deal_to_the_end(players):
    game = views(GAME, players)
    second_deal = next(at for at, view in enumerate(game) if view.deals == 2)
    moments = (0, 1, players, players + 1, second_deal, -1)
    assert_all_differ([picture(GAME, game[at]) for at in moments])


@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_the_longest_plays_are_told_apart_at_every_layout(players):
    view = replace(views(GAME, players)[1], supply=12)
    pictures = []
    for cards in ((12,) * 12, (12,) * 11, tuple(range(1, 13)), tuple(range(2, 13))):
        trick = tuple(Played(seat, cards, led=seat == 0) for seat in range(players - 1))
        pictures.append(picture(GAME, replace(view, trick=trick, history=trick)))
    assert_all_differ(pictures)


def test_the_lead_the_best_play_and_the_turn_are_marked():
    table = table_of(position(HANDS, (9,), (7,)))
    assert [look.play for look in table.seats] == [(9,), (7,), None]
    assert [marked(table, mark) for mark in ("led", "winning", "to_move")] == [[0], [1], [2]]
    assert not any(look.finished for look in table.seats)


def test_a_finished_trick_stays_until_the_next_lead():
    finished = table_of(position(HANDS, (9,), (7,), ()))
    assert [look.play for look in finished.seats] == [(9,), (7,), ()]
    assert all(look.finished for look in finished.seats) and marked(finished, "winning") == [1]
    led = table_of(position(HANDS, (9,), (7,), (), (4,)))
    assert [look.play for look in led.seats] == [None, (4,), None]


def test_going_out_is_marked_over_a_lower_card_and_stays_into_the_next_deal():
    state = position(((2, 2, 9, 9, 9), (3, 3, 8), (4, 4)), (9, 9), (3, 3), (4, 4), gifts=(1, 0, 0))
    for table in (table_of(state), table_of(rules.with_hands(state, HANDS))):
        assert marked(table, "winning") == [2]
        assert [(look.gifts, look.gifts_won) for look in table.seats] == [(0, -1), (0, 0), (2, 2)]
        assert table.view.supply == 5


def test_a_forced_pass_looks_like_any_other():
    forced = position(((5, 5, 9), (7, 8, 9), (3, 3)), (5, 5), ())
    chosen = position(((5, 5, 9), (4, 4, 9), (3, 3)), (5, 5), ())
    assert len({table_of(state, {"quick_passes": True}).draw() for state in (forced, chosen)}) == 1
    assert table_of(forced) == table_of(chosen)
