"""Tables with the most players and the longest names, and Telegram's limits on a message."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.framework.info import BotInfo
from bot.framework.screens.names import LONGEST_TITLE, tidy
from bot.framework.screens.scene import Scene
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.advice import Advice
from games.kit.chat.text import length
from playground.markup import parse_html
from table import lobby, opening, play
from table.model import Moment, Player, Series
from table.view import table_view
from tests.support.evening import locales

LARGEST_ID = 10**10
LONG_NAMES = st.text("Wя<&>😀א", min_size=40, max_size=64).map(tidy)


def check_fits(screen, most=4096):
    parsed = parse_html(screen.text)
    assert 0 < length(parsed.text) <= most
    assert len(parsed.entities) <= 100
    assert sum(map(len, screen.rows)) <= 20
    for row in screen.rows:
        assert len(row) <= 8
        for button in row:
            assert button.text
            assert button.url or len(button.callback_data.encode()) <= 64


class LargestTable:
    """It starts as a full lobby."""

    def __init__(self, game, language, names, seed):
        self.words = locales()[language]
        self.moment = Moment(0, Random(seed))
        self.people = [2**52 + seat for seat in range(game.players[-1])]
        empty = opening.group_lobby(-1, 7, None, 0)
        empty = replace(empty, id=LARGEST_ID, stamp="ffffffff", series=Series(games=99))
        self.table = lobby.choose_game(empty, None, game, {}, 0)
        for person, name in zip(self.people, names, strict=False):
            self.table = lobby.join(self.table, Player(person, name), 0)

    def scene(self, viewer=None):
        bot_info = BotInfo(1, "a_thirty_two_characters_long_bot", GAMES, SCREENS, locales(), 300)
        return Scene(bot_info, table_view(self.table, viewer), self.words, "Ж" * LONGEST_TITLE)

    def begin(self):
        self.table = lobby.begin(self.table, self.table.host, self.people, self.moment)

    def play(self, look=lambda: None):
        """Plays to the end. It calls `look` at a quarter of the turns, after a hint."""
        self.begin()
        game, rng = self.table.rules, self.moment.rng
        while self.table.live:
            move = rng.choice(game.legal(self.table.state))
            if rng.random() < 0.25:
                hinted = play.give_hint(self.table, self.table.to_move, Advice(move))
                self.table = hinted.with_turn(reminded=True, stamp=2**32)
                look()
            mover, turn = self.table.mover.person, self.table.turn.id
            self.table = play.make_move(self.table, mover, turn, game.move_code(move), self.moment)


def at_the_largest_tables(check):
    """Makes a test that gives `check` a few such tables of each game, in each language."""

    @pytest.mark.parametrize("language", ["en", "ru"])
    @pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
    @settings(max_examples=3)
    @given(names=st.lists(LONG_NAMES, min_size=8, max_size=8), seed=st.integers(0, 2**32))
    def test(game, language, names, seed):
        check(LargestTable(game, language, names, seed))

    return test
