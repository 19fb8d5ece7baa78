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
from games.pearls.rules.cards import NECKLACES
from games.twelve_days import rules
from games.twelve_days.pictures import layout
from games.twelve_days.rules.events import Played
from tests.games.random_play import kit, random_record, states_of
from tests.support.evening import locales
from tests.support.menus import positions

PEARLS, TWELVE_DAYS = GAMES["pearls"], GAMES["twelve-days"]


PLATES = [Nameplate(seat, f"Игрок {seat}") for seat in range(8)]


def pearls(view, lifted=None, plates=PLATES):
    return SCREENS["pearls"].picture(view, plates, locales()["ru"], lifted)


def twelve_days(view, lifted=None, plates=PLATES):
    return SCREENS["twelve-days"].picture(view, plates, locales()["ru"], lifted)


each_game = pytest.mark.parametrize(
    ("game", "picture"),
    [(PEARLS, pearls), (TWELVE_DAYS, twelve_days)],
    ids=["pearls", "twelve-days"],
)


def drawn(picture, size):
    content = picture.draw()
    image = Image.open(BytesIO(content))
    image.load()
    assert (image.format, image.size) == ("JPEG", size or (720, image.height))
    assert len(content) <= 120_000
    # The first step of the brightness table is 4 at quality 86, 12 at 62 and 14 at 57.
    assert image.quantization[0][0] <= (4 if len(content) < 85_000 else 12)
    return content


def assert_all_differ(pictures, size=None):
    assert len({repr(picture) for picture in pictures}) == len(pictures)
    assert len({drawn(picture, size) for picture in pictures}) == len(pictures)


def views(game, players):
    before_the_deal = game.start(players, 0, {})
    return [game.view(state, None, {}) for state in (before_the_deal, *positions(game, players, 1))]


def after(hands, *plays, gifts=(0, 0, 0), supply=6):
    state = rules.deal(replace(rules.start(len(hands), 0, supply), gifts=gifts), hands)
    for play in plays:
        state, _ = rules.play(state, play)
    return state


def table_of(state, customs=None):
    return twelve_days(TWELVE_DAYS.view(state, None, customs or {}))


def marked(picture, mark):
    return [seat for seat, look in enumerate(picture.seats) if getattr(look, mark)]


HANDS = ((5, 5, 9), (4, 7, 7), (3, 3))


@pytest.mark.parametrize("players", [2, 6])
def test_pearls_is_drawn_from_before_the_deal_to_the_end(players):
    game = views(PEARLS, players)
    pictures = [pearls(game[at]) for at in (0, 1, len(game) // 2, -2, -1)]
    assert [picture.stage for picture in pictures] == ["playing"] * 3 + ["last-round", "over"]
    assert_all_differ(pictures)


def test_every_change_on_the_table_of_pearls_shows():
    view = replace(views(PEARLS, 4)[1], row=(1, 1, 1, 1, 1, 1, 0))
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
    ]
    pictures = [pearls(replace(view, **change)) for change in changes]
    assert_all_differ(pictures)


def test_other_seats_points_are_drawn_only_with_open_scores():
    state = list(positions(PEARLS, 4, 1))[20]
    hidden, shown = (pearls(PEARLS.view(state, 0, {"open_scores": on})) for on in (False, True))
    assert hidden.me.points == shown.me.points is not None
    assert [look.points is None for look in hidden.seats + shown.seats] == [True] * 3 + [False] * 3
    assert_all_differ([hidden, shown])


@each_game
def test_each_move_lifts_its_own_cards(game, picture):
    view = game.view(next(positions(game, 4, 1)), 0, {})
    assert_all_differ([picture(view, move) for move in (None, *view.legal[:4], view.legal[-1])])


@each_game
@pytest.mark.parametrize("size", [0, -1])
def test_games_that_differ_only_in_hidden_cards_give_the_same_bytes(game, picture, size):
    record = random_record(game, game.players[size])
    states, others_differ = states_of(record), False
    for length in (1, 9, 30):
        state, mover = states[length], game.to_move(states[length])
        for seat in (None, mover):
            log = kit(game).with_hidden_cards_shuffled(record.log[:length], state, seat, Random(1))
            twins = state, last_position(replace(record, log=log))
            assert len({picture(game.view(twin, seat, {})).draw() for twin in twins}) == 1
        one, other = (picture(game.view(twin, (mover + 1) % record.players, {})) for twin in twins)
        others_differ = others_differ or one.draw() != other.draw()
    assert others_differ


@each_game
def test_a_seat_shows_its_name_and_who_plays_it(game, picture):
    view = game.view(next(positions(game, 3, 1)), 0, {})
    seconds = [
        Nameplate(1, "Маша"),
        Nameplate(1, "Даша"),
        Nameplate(1),
        Nameplate(1, "Маша", computer=True),
        Nameplate(1, "Маша", stand_in=True),
    ]
    assert_all_differ([picture(view, plates=[PLATES[0], plate, PLATES[2]]) for plate in seconds])


def test_a_long_name_keeps_to_its_room_and_keeps_its_number():
    masks = [stencil("Щ" * 16 + ending, 28, 120) for ending in ("", " 2", " 3")]
    assert all(mask.width <= 120 for mask in masks)
    assert len({mask.tobytes() for mask in masks}) == 3


@each_game
def test_a_replay_shows_every_hand_of_the_largest_table(game, picture):
    players, words = game.players[-1], locales()["en"]
    state = next(positions(game, players, 1))
    public, *hands = (game.view(state, seat, {}) for seat in (None, *range(players)))
    orders = hands, [*hands[:-1], hands[0]], [hands[1], *hands[1:]]
    assert_all_differ([SCREENS[game.id].replay_picture(public, o, PLATES, words) for o in orders])


@pytest.mark.parametrize("players", TWELVE_DAYS.players)
def test_twelve_days_is_drawn_from_before_the_deal_to_the_end(players):
    game = views(TWELVE_DAYS, players)
    second_deal = next(at for at, view in enumerate(game) if view.deals == 2)
    moments = (0, 1, players, players + 1, second_deal, -1)
    assert_all_differ([twelve_days(game[at]) for at in moments])


@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_the_longest_plays_are_told_apart_at_every_layout(players):
    view = replace(views(TWELVE_DAYS, players)[1], supply=12)
    pictures = []
    for cards in ((12,) * 12, (12,) * 11, tuple(range(1, 13)), tuple(range(2, 13))):
        trick = tuple(Played(seat, cards, led=seat == 0) for seat in range(players - 1))
        pictures.append(twelve_days(replace(view, trick=trick, history=trick)))
    assert_all_differ(pictures)


def test_the_lead_the_best_play_and_the_turn_are_marked():
    picture = table_of(after(HANDS, (9,), (7,)))
    assert [look.play for look in picture.seats] == [(9,), (7,), None]
    assert [marked(picture, mark) for mark in ("led", "winning", "to_move")] == [[0], [1], [2]]
    assert not picture.trick_finished


def test_a_finished_trick_stays_until_the_next_lead():
    finished = table_of(after(HANDS, (9,), (7,), ()))
    assert [look.play for look in finished.seats] == [(9,), (7,), ()]
    assert finished.trick_finished and marked(finished, "winning") == [1]
    led = table_of(after(HANDS, (9,), (7,), (), (4,)))
    assert [look.play for look in led.seats] == [None, (4,), None]


def test_going_out_is_marked_over_a_lower_card_and_stays_into_the_next_deal():
    state = after(((2, 2, 9, 9, 9), (3, 3, 8), (4, 4)), (9, 9), (3, 3), (4, 4), gifts=(1, 0, 0))
    for picture in (table_of(state), table_of(rules.deal(state, HANDS))):
        assert marked(picture, "winning") == [2]
        assert [(look.gifts, look.gifts_won) for look in picture.seats] == [(0, -1), (0, 0), (2, 2)]
        assert picture.supply == 5


def test_a_forced_pass_looks_like_any_other():
    forced = after(((5, 5, 9), (7, 8, 9), (3, 3)), (5, 5), ())
    chosen = after(((5, 5, 9), (4, 4, 9), (3, 3)), (5, 5), ())
    assert table_of(forced, {"quick_passes": True}) == table_of(chosen, {"quick_passes": True})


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
    assert len(set(SEAT_MARKS)) == len(set(SEAT_COLOURS)) == most


def test_the_rules_pictures_are_known_by_the_same_name_on_any_machine():
    pages = [screens.rules_picture for screens in SCREENS.values() if screens.rules_picture]
    assert_all_differ(pages, (720, 900))
    assert str(Path(games.__file__).parent) not in repr(pages)


def test_a_clear_panel_has_no_seams():
    canvas = Canvas(layout.NIGHT)
    canvas.panel(Area(0, 0, 100, 100), 1, "#000000")
    canvas.panel(Area(10, 10, 80, 80), 20, "#ffffff80")
    assert canvas.pen.image.crop((18, 18, 82, 82)).getcolors() == [(64 * 64, (128, 128, 128))]


def test_threads_draw_the_same_bytes():
    picture = table_of(after(HANDS, (9,), (7,)))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: picture.draw(), range(4))) == {picture.draw()}
