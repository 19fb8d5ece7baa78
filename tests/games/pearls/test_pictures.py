from dataclasses import replace

import pytest

from games.pearls.rules.cards import NECKLACES
from tests.games.pearls.positions import GAME
from tests.games.pictures import assert_all_differ, picture, views
from tests.support.menus import positions


@pytest.mark.parametrize("players", [2, 6])
def test_pearls_is_drawn_from_before_the_deal_to_the_end(players):
    game = views(GAME, players)
    pictures = [picture(GAME, game[at]) for at in (0, 1, len(game) // 2, -2, -1)]
    assert [each.view.last_turns for each in pictures] == [None] * 3 + [1, 0]
    assert_all_differ(pictures)


def test_every_change_on_the_table_of_pearls_shows():
    view = replace(views(GAME, 4)[1], row=(1, 1, 1, 1, 1, 1, 0))
    changes = [
        {},
        {"row": (0, 1, 1, 1, 1, 1, 1)},
        {"row": (6, 0, 0, 0, 0, 0, 0)},
        {"row": (0, 0, 0, 0, 0, 0, 0)},
        {"pile_size": view.pile_size - 1},
        {"pile_size": 0},
        {"necklaces": NECKLACES[:1] + NECKLACES[2:]},  # one of the two fives
        {"necklaces": ()},
        {"last_turns": 4},
        {"last_turns": 0},
    ]
    pictures = [picture(GAME, replace(view, **change)) for change in changes]
    assert_all_differ(pictures)


def test_other_seats_points_are_drawn_only_with_open_scores():
    state = list(positions(GAME, 4, 1))[20]
    hidden, shown = (
        picture(GAME, GAME.view(state, 0, {"open_scores": on})) for on in (False, True)
    )
    assert hidden.seats[0].points == shown.seats[0].points is not None
    others = hidden.seats[1:] + shown.seats[1:]
    assert [look.points is None for look in others] == [True] * 3 + [False] * 3
    assert_all_differ([hidden, shown])
