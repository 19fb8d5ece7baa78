from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from games.kit.game import move_entry
from games.twelve_days.chat.screens import TwelveDaysScreens
from games.twelve_days.game import TwelveDays
from games.twelve_days.rules import State
from games.twelve_days.rules.events import Played
from games.twelve_days.rules.plays import DECK, PASS
from locales.loader import Locales
from tests.support.menus import buttons, check_menus, plain, units

GAME, SCREENS, LOCALES = TwelveDays(), TwelveDaysScreens(TwelveDays()), Locales()
EN, RU = LOCALES["en"], LOCALES["ru"]
NAMES = ["North", "East", "South"]
QUICK = {"quick_passes": True}


def position(*hands, gifts=None, plays=()):
    state = State(hands, gifts or (0,) * len(hands), supply=4, turn=0, deals=3, deal_due=False)
    return after(state, *plays)


def after(state, *plays):
    for play in plays:
        state, _ = GAME.apply(state, move_entry(GAME, state, play))
    return state


def table(state, customs=QUICK):
    return plain(SCREENS.table(GAME.view(state, None, customs), NAMES, EN))


def labels(state):
    return [b.label for b in buttons(SCREENS.menu(GAME.view(state, state.turn, {}), "", EN))]


@pytest.mark.parametrize("lead", [None, (12,), (12, 12), (11, 12), (1,), (1, 2)])
def test_extreme_and_random_hands_have_sound_menus(lead):
    rng = Random(0)
    hands = [tuple(range(1, 13)), (12,) * 12, (7, 8, 9, 10, 11, 12) * 2, (10, 11, 12) * 4, (5,)]
    for hand in hands + [rng.sample(DECK, 12) for _ in range(25)]:
        hand = tuple(sorted(hand))
        if lead:
            state = position((*lead, 12), hand, (9, 9), plays=[lead])
        else:
            state = position(hand, (9, 9), (9, 9))
        check_menus(SCREENS, GAME.view(state, state.turn, {}), RU)


def test_a_leader_gets_whole_sets_long_straights_and_lone_cards_at_once():
    offered = labels(position((2, 3, 4, 5, 7, 7, 9, 9, 9, 9, 12), (5,), (5,)))
    assert {"2, 3, 4, 5", "7, 7", "9, 9, 9, 9", "12", "Single…"} <= set(offered)
    assert "9, 10, 11, 12" in labels(position((9, 9, 9, 10, 10, 10, 11, 11, 12, 12), (5,), (5,)))


def test_every_whole_set_and_longest_straight_of_any_hand_is_on_the_first_menu():
    rng = Random(1)
    for _ in range(200):
        hand = tuple(sorted(rng.sample(DECK, 12)))
        menu = SCREENS.menu(GAME.view(position(hand, (5,), (5,)), 0, {}), "", RU)
        offered = {getattr(button, "move", None) for button in buttons(menu)}
        sets = {tuple(same) for _, same in groupby(hand)}
        runs = groupby(range(1, 13), key=hand.__contains__)
        straights = {tuple(run) for held, run in runs if held}
        assert {play for play in sets | straights if play[1:]} <= offered


def test_a_star_marks_the_answers_that_take_the_lead():
    state = position((7, 8, 12), (4, 5, 12), (3, 4, 5, 6, 9, 10), plays=[(7, 8), (4, 5)])
    starred = ["★ 3, 4", "★ 3, 4, 5", "★ 3, 4, 5, 6", "★ 4, 5", "★ 4, 5, 6"]
    assert labels(state) == [*starred, "5, 6", "Pass"]
    assert "East plays 4, 5 ★" in table(state)
    assert table(state).count("★") == 1


def test_no_answer_has_a_star_when_all_would():
    state = position((12, 12), (3, 7, 9), (5,), plays=[(12,)])
    assert labels(state) == ["3", "7", "9", "Pass"]
    assert "Any of these puts you ahead" in SCREENS.menu(GAME.view(state, 1, {}), "", EN).prompt


def test_a_gift_marks_the_play_that_goes_out():
    assert "🎁 8, 8" in labels(position((9, 9, 12), (8, 8), (5,), plays=[(9, 9)]))


def test_a_forced_pass_is_told_only_with_quick_passes():
    state = position((3, 12), (9, 9), (5, 5), plays=[(3,)])
    state, (passed,) = GAME.apply(state, move_entry(GAME, state, PASS))
    assert "East can't answer" in table(state)
    assert "East passes" in table(state, {})
    assert SCREENS.event(passed, NAMES, EN) == "East passes"


def test_the_end_of_a_deal_stays_on_show_until_my_next_choice():
    def moment(seat):
        stored = GAME.state_from_json(GAME.state_to_json(state))
        return plain(SCREENS.news(GAME.view(stored, seat, QUICK), NAMES, EN).moment)

    state = position((4,), (9, 9), (5, 5), gifts=(0, 1, 0), plays=[(4,)])
    hands = [[10] * 10 + [3, 3], [11] * 11 + [3], [12] * 12]
    state, _ = GAME.apply(state, {"deal": {"hands": hands}})
    told = moment(None)
    assert "North goes out with 4" in told and "🎁 East → North (" in told
    assert [moment(seat) for seat in range(3)] == [told] * 3
    state = after(state, (10,), (3,), PASS, (11, 11), PASS, (10, 10))  # South never has an answer
    assert [moment(seat) for seat in range(3)] == ["", "", told]


@pytest.mark.parametrize("words", [EN, RU])
def test_seven_givers_with_long_names_fit_a_caption(words):
    names = [letter * 16 for letter in "ABCDEFGH"]
    state = position((4,), *[(9, 9)] * 7, gifts=(1,) * 8, plays=[(4,)])
    hands = [list(DECK[::-1][at : at + 9]) for at in range(0, 72, 9)]
    state, _ = GAME.apply(state, {"deal": {"hands": hands}})
    for _ in range(16):
        assert units(SCREENS.table(GAME.view(state, None, QUICK), names, words)) <= 850
        state = after(state, GAME.legal(state)[0] if not state.trick else PASS)


def test_the_longest_wait_for_a_choice_still_fits_a_message():
    names = [letter * 16 for letter in "ABCDEFGH"]
    trick = [Played(seat, (9, 10, 11, 12), led=seat == 1) for seat in range(1, 8)]
    waited = (Played(0, (1,), led=True), *(*trick, Played(0, PASS, forced=True)) * 40)
    view = replace(GAME.view(position(*[(12,)] * 8), 0, QUICK), news=waited)
    told = SCREENS.table(view, names, RU)
    assert units(told) < 3200
    assert f"{names[0]} заходит: 1\n" in told and f"{names[0]}: нечем ответить\n" in told
