"""What the screens of every game must do."""

import re
from collections import Counter

import pytest

from bot.screens.game import Offer
from bot.screens.registry import SCREENS
from games.protocol import Level, defaults, move_entry
from games.registry import GAMES
from locales.loader import Locales
from tests.support.menus import buttons, check_menus, plain, positions, taps_by_move, units

LOCALES = Locales()
LONG_NAMES = [letter * 16 for letter in "ABCDEFGH"]
each_game = pytest.mark.parametrize("game_id", GAMES)
each_language = pytest.mark.parametrize("words", LOCALES.languages.values(), ids=LOCALES.languages)


def test_every_game_has_screens():
    assert list(SCREENS) == list(GAMES)


@each_game
def test_every_legal_move_and_no_other_is_within_three_taps(game_id):
    game = GAMES[game_id]
    for players in (game.players[0], game.players[-1]):
        for state in list(positions(game, players, seed=players))[:-1]:
            check_menus(SCREENS[game_id], game.view(state, game.to_move(state), {}), LOCALES["ru"])


@each_game
def test_sensible_play_takes_few_taps(game_id):
    game, taps = GAMES[game_id], []

    def choose(state, rng):
        view = game.view(state, game.to_move(state), {})
        move = game.choose(view, Level.NORMAL, rng)
        if len(view.legal) > 1:
            taps.append(taps_by_move(SCREENS[game_id], view, LOCALES["en"])[move])
        return move

    list(positions(game, 4, seed=1, choose=choose))
    assert sum(taps) / len(taps) <= 1.5


@each_game
def test_only_the_seat_to_move_has_a_menu_and_only_for_its_own_choices(game_id):
    game, screens, words = GAMES[game_id], SCREENS[game_id], LOCALES["en"]
    state = next(positions(game, 3, seed=0))
    assert screens.menu(game.view(state, 0, {}), "", words)
    for choice in ("nonsense", "bank9.9", "from0", " ", "<b>", "я" * 500):
        assert screens.menu(game.view(state, 0, {}), choice, words) is None
    for seat in (1, None):
        assert screens.menu(game.view(state, seat, {}), "", words) is None


@each_game
@each_language
def test_the_largest_table_fits_a_caption_and_a_hand_fits_an_alert(game_id, words):
    game, screens = GAMES[game_id], SCREENS[game_id]
    players = game.players[-1]
    names = LONG_NAMES[:players]
    customs = {custom.name: True for custom in game.customs}
    for state in positions(game, players, seed=2):
        table = screens.table(game.view(state, None, customs), names, words)
        assert units(table) <= 850, table
        assert words(f"{game_id}-title") in table.splitlines()[0]
        seat = game.to_move(state)
        assert re.findall("▶️ (?:. )?<b>(.*?)</b>", table) == ([] if seat is None else [names[seat]])

        view = game.view(state, seat or 0, customs)
        peek = screens.peek(view, words)
        assert units(peek) <= 200 and "<" not in peek
        assert screens.hand(view, words)
        assert "\n" not in screens.cards(view, words)
        for situation in screens.situations(view):
            assert "\n" not in words(f"{game_id}-tip-{situation}")


@each_game
def test_the_table_lists_a_round_of_this_deals_moves_and_the_last_move_of_all(game_id):
    game, screens, words = GAMES[game_id], SCREENS[game_id], LOCALES["en"]
    players = game.players[-1]
    names, told = LONG_NAMES[:players], []

    def choose(state, rng):
        move = rng.choice(game.legal(state))
        after, events = game.apply(state, move_entry(game, state, move))
        if game.to_move(after) is None and not game.is_over(after):
            told.clear()
        told.append([screens.event(event, names, words) for event in events])
        return move

    for state in positions(game, players, seed=3, choose=choose):
        table = screens.table(game.view(state, None, {}), names, words)
        recent = Counter(line for events in told[-players:] for line in events)
        assert all(table.count(line) >= times for line, times in recent.items()), table


@each_game
@each_language
def test_the_lobby_and_the_rules_have_their_messages(game_id, words):
    game = GAMES[game_id]
    assert units(words(f"{game_id}-rules")) <= 1000
    assert units(words(f"{game_id}-rules-more")) < 3000
    for key in ("title", "emblem", "pitch"):
        assert not set("<\n") & set(words(f"{game_id}-{key}"))
    for option in (*game.options, *game.customs):
        values = [("on" if v else "off") if isinstance(v, bool) else v for v in option.values]
        for suffix in ("", "-about"):
            key = f"{game_id}-option-{option.name}{suffix}"
            assert len({words(key, value=value) for value in values}) == len(values)


@each_game
@each_language
def test_the_lesson_is_a_legal_game_with_words_for_every_step(game_id, words):
    game, screens = GAMES[game_id], SCREENS[game_id]
    lesson = screens.lesson
    state = game.start(lesson.players, lesson.first, defaults(game.options) | dict(lesson.options))
    steps = 0
    for entry in lesson.log:
        if entry.get("seat") == 0 and game.automatic_move(state, {}) is None:
            steps += 1
            assert plain(words(f"{game_id}-lesson-{steps}"))
            first_menu = buttons(screens.menu(game.view(state, 0, {}), "", words))
            offered = [button.move for button in first_menu if isinstance(button, Offer)]
            assert entry in [move_entry(game, state, move) for move in offered]
        state, _ = game.apply(state, entry)
        assert screens.table(game.view(state, 0, {}), LONG_NAMES[: lesson.players], words)
    assert 6 <= steps <= 8
    assert not words.has(f"{game_id}-lesson-{steps + 1}")
    assert words(f"{game_id}-lesson-end")
