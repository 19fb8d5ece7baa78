"""What the screens of every game must do."""

import re
from functools import partial
from types import SimpleNamespace

import pytest

from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.chat.menus import Offer
from games.kit.game import Level, defaults, move_entry
from locales.loader import Locales
from tests.support.games import TAUGHT
from tests.support.menus import buttons, check_menus, plain, positions, taps_by_move, units

LOCALES = Locales()
QUICK = {"quick_passes": True}
LONG_NAMES = [letter * 16 for letter in "ABCDEFGH"]
each_game = pytest.mark.parametrize("game_id", GAMES)
each_language = pytest.mark.parametrize("words", LOCALES.languages.values(), ids=LOCALES.languages)


def sentences(text):
    return len(re.findall(r"[.!?](?= |$)", plain(text)))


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
        assert re.findall("▶️ <b>(.*?)</b>", table) == ([] if seat is None else [names[seat]])

        view = game.view(state, seat or 0, customs)
        peek = screens.peek(view, words)
        assert units(peek) <= 200 and "<" not in peek
        assert screens.hand(view, words)
        assert "\n" not in screens.cards(view, words)
        for situation in screens.situations(view):
            assert "\n" not in words(f"{game_id}-tip-{situation}")


@each_game
def test_a_hinted_move_is_on_the_first_menu_and_hides_no_other(game_id):
    game, screens, words = GAMES[game_id], SCREENS[game_id], LOCALES["ru"]
    for state in list(positions(game, 4, seed=5))[:40:2]:
        view = game.view(state, game.to_move(state), {})
        for move in view.legal[::3]:
            hinted = SimpleNamespace(menu=partial(screens.menu, wanted=move))
            check_menus(hinted, view, words)
            assert taps_by_move(hinted, view, words)[move] == 1


@each_game
@pytest.mark.parametrize("size", [0, -1])
def test_every_move_since_my_last_choice_is_told_in_order(game_id, size):
    game, screens, words = GAMES[game_id], SCREENS[game_id], LOCALES["en"]
    names, since = LONG_NAMES[: game.players[size]], []

    def choose(state, rng):
        move = rng.choice(game.legal(state))
        if game.to_move(state) == 0 and game.automatic_move(state, QUICK) is None:
            since.clear()
        _, (made, *_) = game.apply(state, move_entry(game, state, move))
        line = screens.event(made, names, words)
        since.append(names[made.seat] if line.endswith("passes") else line)  # passes share a line
        return move

    for state in positions(game, len(names), seed=3, choose=choose):
        view, in_order = game.view(state, 0, QUICK), ".*".join(map(re.escape, since))
        assert re.search(in_order, " ".join(screens.news(view, names, words).moves))
        assert re.search(in_order, screens.table(view, names, words), re.DOTALL)


@each_game
@each_language
def test_the_lobby_and_the_rules_have_their_messages(game_id, words):
    game = GAMES[game_id]
    assert units(words(f"{game_id}-rules")) <= 1000
    if words.has(more := f"{game_id}-rules-more"):
        assert units(words(more)) < 3000
    for key in ("title", "emblem", "pitch"):
        assert not set("<\n") & set(words(f"{game_id}-{key}"))
    for option in (*game.options, *game.customs):
        values = [("on" if v else "off") if isinstance(v, bool) else v for v in option.values]
        for suffix in ("", "-about"):
            key = f"{game_id}-option-{option.name}{suffix}"
            assert len({words(key, value=value) for value in values}) == len(values)


@pytest.mark.parametrize("game_id", TAUGHT)
@each_language
def test_the_lesson_is_a_legal_game_with_words_for_every_step(game_id, words):
    game, screens = GAMES[game_id], SCREENS[game_id]
    lesson = screens.lesson
    state = game.start(lesson.players, 0, defaults(game.options))
    steps = 0
    for entry in lesson.log:
        if entry.get("seat") == 0 and game.automatic_move(state, {}) is None:
            steps += 1
            assert 1 <= sentences(words(f"{game_id}-lesson-{steps}")) <= 2
            first_menu = buttons(screens.menu(game.view(state, 0, {}), "", words))
            offered = [button.move for button in first_menu if isinstance(button, Offer)]
            assert entry in [move_entry(game, state, move) for move in offered]
        state, _ = game.apply(state, entry)
        assert screens.table(game.view(state, 0, {}), LONG_NAMES[: lesson.players], words)
    assert 6 <= steps <= 8
    assert not words.has(f"{game_id}-lesson-{steps + 1}")
    assert 1 <= sentences(words(f"{game_id}-lesson-end")) <= 2
