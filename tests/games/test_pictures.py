from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import games
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.pictures import result_picture
from games.kit.pictures.canvas import Area, Canvas
from games.kit.pictures.lettering import stencil
from games.kit.pictures.result_picture import ResultPicture
from games.kit.pictures.seats import SEAT_COLOURS, SEAT_MARKS, Nameplate
from games.kit.record import last_position
from tests.games.pictures import PLATES, assert_all_differ, picture, views
from tests.games.random_play import kit, random_record, states_of
from tests.support.evening import locales
from tests.support.games import ILLUSTRATED
from tests.support.menus import positions

each_game = pytest.mark.parametrize("game", ILLUSTRATED.values(), ids=ILLUSTRATED)


@each_game
def test_each_move_lifts_its_own_cards(game):
    view = game.view(next(positions(game, 4, 1)), 0, {})
    assert_all_differ(
        [picture(game, view, move) for move in (None, *view.legal[:4], view.legal[-1])]
    )


@each_game
@pytest.mark.parametrize("size", [0, -1])
def test_games_that_differ_only_in_hidden_cards_give_the_same_bytes(game, size):
    record = random_record(game, game.players[size])
    states, others_differ = states_of(record), False
    for length in (1, 9, 30):
        state, mover = states[length], game.to_move(states[length])
        for seat in (None, mover):
            log = kit(game).with_hidden_cards_shuffled(record.log[:length], state, seat, Random(1))
            twins = state, last_position(replace(record, log=log))
            assert len({picture(game, game.view(twin, seat, {})).draw() for twin in twins}) == 1
        one, other = (
            picture(game, game.view(twin, (mover + 1) % record.players, {})) for twin in twins
        )
        others_differ = others_differ or one.draw() != other.draw()
    assert others_differ


@each_game
def test_a_seat_shows_its_name_and_who_plays_it(game):
    view = game.view(next(positions(game, 3, 1)), 0, {})
    seconds = [
        Nameplate(1, "Маша"),
        Nameplate(1, "Даша"),
        Nameplate(1),
        Nameplate(1, "Маша", computer=True),
        Nameplate(1, "Маша", stand_in=True),
    ]
    assert_all_differ(
        [picture(game, view, plates=[PLATES[0], plate, PLATES[2]]) for plate in seconds]
    )


def test_a_long_name_keeps_to_its_room_and_keeps_its_number():
    masks = [stencil("Щ" * 16 + ending, 28, 120) for ending in ("", " 2", " 3")]
    assert all(mask.width <= 120 for mask in masks)
    assert len({mask.tobytes() for mask in masks}) == 3


@each_game
def test_a_replay_shows_every_hand_of_the_largest_table(game):
    players, words = game.players[-1], locales()["en"]
    state = next(positions(game, players, 1))
    public, *hands = (game.view(state, seat, {}) for seat in (None, *range(players)))
    orders = hands, [*hands[:-1], hands[0]], [hands[1], *hands[1:]]
    assert_all_differ([SCREENS[game.id].replay_picture(public, o, PLATES, words) for o in orders])


def test_results_of_every_kind_are_drawn():
    long_game = tuple(tuple((n // 75 + seat) % 4 for seat in range(8)) for n in range(900))
    results = [
        ResultPicture((), (1, 1)),
        ResultPicture(((0, 0, 0),), (1, 1, 1)),
        ResultPicture(((-9, -4), (-12, -3)), (2, 1)),
        ResultPicture(((-9, -4), (30, 30)), (2, 1)),
        ResultPicture(((-9, -4), (30, 30)), (1, 2)),  # the tie broken the other way
        ResultPicture(((-9, -4), (30, 30)), (1, 2), ("Маша", "")),
        ResultPicture(((-2, -4), (30, 30)), (1, 2)),  # the same end by another road
        ResultPicture(((0,) * 6, (104, 50, 9, 0, -11, -28)), (1, 2, 3, 4, 5, 6)),
        ResultPicture(long_game, (1, 7, 5, 3, 1, 7, 5, 3)),
    ]
    assert_all_differ(results, result_picture.SIZE)


def test_seats_on_equal_scores_all_stay_visible():
    picture = ResultPicture(((0,) * 8,) * 2, (1,) * 8)
    image, plot = Image.open(BytesIO(picture.draw())).convert("L"), result_picture.PLOT
    column = [image.getpixel((plot.middle[0], y)) for y in range(plot.top, plot.bottom + 8)]
    lit = "".join("#" if brightness > 95 else " " for brightness in column)
    assert len(lit.split()) == 8


def test_every_seat_has_a_mark_and_a_colour_of_its_own():
    most = max(game.players[-1] for game in GAMES.values())
    assert len(set(SEAT_MARKS)) == len(set(SEAT_COLOURS)) == len(SEAT_MARKS) >= most


def test_the_rules_pictures_are_known_by_the_same_name_on_any_machine():
    pages = [screens.rules_picture for screens in SCREENS.values() if screens.rules_picture]
    assert_all_differ(pages, (720, 900))
    assert str(Path(games.__file__).parent) not in repr(pages)


def test_a_clear_panel_has_no_seams():
    canvas = Canvas(result_picture.BACKGROUND)
    canvas.panel(Area(0, 0, 100, 100), 1, "#000000")
    canvas.panel(Area(10, 10, 80, 80), 20, "#ffffff80")
    assert canvas.pen.image.crop((18, 18, 82, 82)).getcolors() == [(64 * 64, (128, 128, 128))]


@each_game
def test_threads_draw_the_same_bytes(game):
    table = picture(game, views(game, 3)[3])
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: table.draw(), range(4))) == {table.draw()}
