import re
from dataclasses import replace

import pytest

from games.kit.game import move_entry
from games.pearls.chat.screens import PearlsScreens
from games.pearls.game import Pearls
from games.pearls.rules import Player, State
from games.pearls.rules.cards import COPIES, NECKLACES, NO_CARDS, Colour
from games.pearls.rules.moves import Bank, Pass
from locales.loader import Locales
from tests.support.menus import buttons, check_menus, plain, positions, units

GAME, SCREENS, LOCALES = Pearls(), PearlsScreens(Pearls()), Locales()
EN, RU = LOCALES["en"], LOCALES["ru"]
NAMES = ["North", "East"]


def cards(**counts):
    return tuple(counts.get(colour.id, 0) for colour in Colour)


SIX_COLOURS = cards(yellow=1, red=1, green=1, blue=1, turquoise=1, purple=1)


def position(*players, row=SIX_COLOURS, **rest):
    players += (Player(),) * (2 - len(players))
    return State(COPIES, players, 0, dealt=True, row=row, pile=(Colour.RED,) * 20, **rest)


def labels(state, choice=""):
    return [button.label for button in buttons(SCREENS.menu(GAME.view(state, 0, {}), choice, EN))]


@pytest.mark.parametrize("last_turns", [None, 1])
@pytest.mark.parametrize("necklaces", [NECKLACES, (9,)])
def test_extreme_hands_have_sound_menus(necklaces, last_turns):
    hands = [NO_CARDS]
    for jokers in range(11):
        for size in range(max(jokers, 1), 11):
            for colours in (1, 2, 6):
                spread = [len(range(at, size - jokers, colours)) for at in range(colours)]
                hands.append((jokers, *spread, *[0] * (6 - colours)))
    for hand in set(hands):
        state = position(Player(hand), necklaces=necklaces, last_turns=last_turns)
        check_menus(SCREENS, GAME.view(state, 0, {}), RU)


def test_the_first_menu_holds_the_likely_moves_and_colours_the_best():
    state = position(Player(cards(yellow=3, joker=1)), row=cards(yellow=2, green=3, purple=1))
    menu = SCREENS.menu(GAME.view(state, 0, {}), "", EN)
    assert [[button.label for button in row] for row in menu.rows] == [
        ["Take ⭐⭐", "Take 🍀🍀🍀", "Take 👑"],
        ["💰 Bank ⭐⭐⭐🌈 +3 📿4"],
        ["💰 Bank ⭐⭐⭐ +3", "💰 Bank other…"],
    ]
    assert menu.rows[1][0].style == "success"


def test_banks_go_without_their_verb_sooner_than_go_missing():
    state = position(Player(cards(yellow=3, green=2, joker=2)))
    assert labels(state)[6:] == [
        "💰 3⭐ 2🌈 +3 📿5",
        "💰 2🍀 2🌈 +4 📿4",
        "💰 3⭐ 1🌈 +3 📿4",
        "💰 Bank other…",
    ]


def test_a_poorer_way_to_a_necklace_made_of_jokers_waits_behind_the_first_menu():
    def offered(state):
        menu = SCREENS.menu(GAME.view(state, 0, {}), "", EN)
        return [getattr(button, "move", None) for button in buttons(menu)]

    state = position(Player(cards(yellow=4, green=1, joker=3)), row=cards(red=6), necklaces=(4,))
    assert Bank(Colour.YELLOW, 4, 0) in offered(state)
    assert Bank(Colour.GREEN, 1, 3) not in offered(state)
    assert Bank(Colour.GREEN, 1, 3) in offered(position(Player(cards(green=1, joker=3))))


def test_last_turn_buttons_show_the_true_final_score_with_the_best_first():
    player = Player(cards(yellow=4, purple=1, joker=1), banked=cards(blue=1))
    state = position(player, last_turns=1)
    view = GAME.view(state, 0, {})
    totals = {}
    for move in view.legal:
        after, _ = GAME.apply(state, move_entry(GAME, state, move))
        totals[move] = GAME.scores(after)[0]
        label = SCREENS.move_label(view, move, EN)
        assert label.replace("−", "-").endswith(f"total {totals[move]}")
    assert totals[Pass()] == -7
    assert totals[buttons(SCREENS.menu(view, "", EN))[0].move] == max(totals.values())


def test_the_prompt_says_why_a_colour_is_not_offered():
    state = position(Player(cards(red=8)), row=cards(green=3, blue=2, joker=1))
    assert "No room for 3🍀." in SCREENS.menu(GAME.view(state, 0, {}), "", EN).prompt


def test_running_scores_show_only_when_open_and_never_count_the_hand():
    state = position(Player(cards(purple=2), banked=cards(blue=16), necklaces=(5,)))
    assert "37" not in SCREENS.table(GAME.view(state, None, {}), NAMES, EN)
    assert "37 pts" in SCREENS.table(GAME.view(state, None, {"open_scores": True}), NAMES, EN)
    assert "37" in SCREENS.hand(GAME.view(state, 0, {}), EN)
    assert "37" not in SCREENS.hand(GAME.view(state, 1, {}), EN)


def test_the_end_is_announced_outside_the_folded_moves():
    for state in positions(GAME, 6, seed=4):
        view = GAME.view(state, None, {})
        moment = SCREENS.news(view, list("ABCDEF"), EN).moment
        assert ("Last round!" in moment) == bool(state.last_turns)
        assert ("The end is near" in moment) == (state.last_turns is None and len(state.pile) <= 12)
        assert moment in SCREENS.table(view, list("ABCDEF"), EN)


def test_the_last_necklace_is_a_warning_too():
    news = SCREENS.news(GAME.view(position(necklaces=(9,)), None, {}), NAMES, RU)
    assert plain(news.moment).endswith("Скоро конец: остался один бонус.")


@pytest.mark.parametrize("words", [EN, RU])
def test_the_most_varied_hand_fits_an_alert(words):
    state = position(Player((4, *SIX_COLOURS[1:]), banked=COPIES))
    assert units(SCREENS.peek(GAME.view(state, 0, {}), words)) <= 200


def test_a_hand_and_a_peek_word_what_cards_are_worth_alike():
    view = GAME.view(position(Player(cards(red=2, turquoise=1, joker=2))), 0, {})
    for words, worths in (
        (EN, ["1 each", "3 points", "no points"]),
        (RU, ["по 1", "3 очка", "без очков"]),
    ):
        for shown in (SCREENS.hand(view, words), SCREENS.peek(view, words)):
            assert [line.split(" · ")[1] for line in shown.splitlines()[1:-1]] == worths


def test_a_score_shows_its_sum():
    rich = Player(cards(turquoise=1), banked=cards(green=10), necklaces=(4,))
    view = GAME.view(position(rich, Player(cards(blue=1)), last_turns=0), None, {})

    def score(seat, words):
        return plain(SCREENS.score(view, seat, words)).replace("\N{NO-BREAK SPACE}", "_")

    assert score(0, EN) == "21 points: 20_banked +_4_in_necklaces −_3_in_hand"
    assert score(0, RU) == "21 очко: 20_за_жемчуг +_4_за_бонусы −_3_на_руках"
    assert score(1, RU) == "−2 очка: 0_за_жемчуг −_2_на_руках"


def test_a_tie_break_is_explained_only_when_it_decides():
    one = Player(cards(joker=1), banked=cards(red=5))

    def tie_break(*others):
        return SCREENS.tie_break(GAME.view(position(one, *others, last_turns=0), None, {}), EN)

    assert "3 cards" in tie_break(replace(one, hand=cards(joker=3)))
    assert tie_break(one) is None
    assert tie_break(Player(cards(joker=3))) is None
    assert tie_break(Player(cards(joker=3)), Player()) == EN("pearls-tie-order")


def test_the_lesson_scores_what_its_last_words_say():
    state = GAME.start(2, 0, {})
    for entry in SCREENS.lesson.log:
        state, _ = GAME.apply(state, entry)
    banked, score = SCREENS.hand(GAME.view(state, 0, {}), EN).split()[-1], GAME.scores(state)[0]
    for words in (EN, RU):
        told = re.findall(r"\d+", words("pearls-lesson-end"))
        assert told == [banked, str(int(banked) - score), str(score)]


def test_a_bank_of_four_cards_in_full_is_too_wide_to_share_a_row():
    state = position(Player(cards(yellow=4)), row=cards(red=1), necklaces=(9,))
    rows = SCREENS.menu(GAME.view(state, 0, {}), "", EN).rows
    assert ["💰 Bank ⭐⭐⭐⭐ +4"] in [[button.label for button in row] for row in rows]
