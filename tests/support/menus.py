"""Plays seeded games and walks their menus, for the tests of the games' screens."""

import html
import re
from random import Random

from games.kit.chat.menus import Narrowing, Offer
from games.kit.game import move_entry


def positions(game, players, seed, options=None, choose=None):
    """Every position of one game, the last included. Moves are random unless `choose` is given."""
    rng = Random(seed)
    state = game.start(players, 0, options or {})
    while not game.is_over(state):
        if game.to_move(state) is None:
            state, _ = game.apply(state, game.deal(state, rng))
        yield state
        move = choose(state, rng) if choose else rng.choice(game.legal(state))
        state, _ = game.apply(state, move_entry(game, state, move))
    yield state


def buttons(menu):
    return [button for row in menu.rows for button in row]


def menus(screens, view, words):
    """Every menu of a turn by its choice, with the taps that it takes to press a button there."""
    found = {"": (screens.menu(view, "", words), 1)}
    waiting = [""]
    for choice in waiting:
        menu, taps = found[choice]
        for button in buttons(menu):
            if isinstance(button, Narrowing) and button.choice not in found:
                found[button.choice] = (screens.menu(view, button.choice, words), taps + 1)
                waiting.append(button.choice)
    return found


def taps_by_move(screens, view, words):
    return _taps_in(menus(screens, view, words))


def _taps_in(found):
    taps = {}
    for menu, depth in found.values():
        for button in buttons(menu):
            if isinstance(button, Offer):
                taps.setdefault(button.move, depth)
    return taps


def plain(text):
    return html.unescape(re.sub(r"</?(b|i|blockquote)( expandable)?>", "", text))


def units(text):
    """A text's length as Telegram counts it."""
    return len(plain(text).encode("utf-16-le")) // 2


def check_menus(screens, view, words):
    """Each legal move is within three taps, on small menus with a way back and no dead end."""
    found = menus(screens, view, words)
    for choice, (menu, taps) in found.items():
        shown = buttons(menu)
        if choice:
            back = shown.pop()
            assert found[back.choice][1] == taps - 1
            assert len(shown) > 1
        assert menu.prompt and taps <= 3
        assert 1 <= len(shown) <= 12
        assert len(menu.rows) <= 4
        assert sum(bool(getattr(button, "style", None)) for button in shown) <= 1
        assert all(b.label.endswith("…") == isinstance(b, Narrowing) for b in shown), shown
        assert len({button.label for button in shown}) == len(shown)
        assert all(0 < len(button.label) <= 38 for button in shown), shown
        assert re.fullmatch(r"[a-z0-9.]{0,24}", choice)
    assert set(_taps_in(found)) == set(view.legal)
