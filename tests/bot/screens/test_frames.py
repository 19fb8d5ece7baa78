"""Whole messages fit Telegram's limits, with the most players and the longest names."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.group_table.screens import group_screen
from bot.features.lobby.screens import lobby_screen
from bot.features.seats.actions import WhomToRemove
from bot.features.seats.screens import whom_to_remove
from bot.features.turn.screens import hand_screen
from bot.framework.info import BotInfo
from bot.framework.screens.names import LONGEST_TITLE, tidy
from bot.framework.screens.scene import Scene
from bot.wording.results import result_screen
from games.catalogue import GAMES
from games.displays import SCREENS
from games.kit.advice import Advice
from games.kit.chat.text import length
from playground.markup import parse_html
from storage.standings import Result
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


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=3)
@given(names=st.lists(LONG_NAMES, min_size=8, max_size=8), seed=st.integers(0, 2**32))
def test_every_screen_of_a_game(game, language, names, seed):
    def scene(viewer):
        return Scene(bot_info, table_view(table, viewer), locales()[language], "Ж" * LONGEST_TITLE)

    bot_info = BotInfo(1, "a_thirty_two_characters_long_bot", GAMES, SCREENS, locales(), 300)
    moment = Moment(0, Random(seed))
    table = replace(
        opening.group_lobby(-1, 7, None, 0),
        id=LARGEST_ID,
        stamp="ffffffff",
        series=Series(games=99),
    )
    table = lobby.choose_game(table, None, game, {}, 0)
    people = [2**52 + seat for seat in range(game.players[-1])]
    for person, name in zip(people, names, strict=False):
        table = lobby.join(table, Player(person, name), 0)
    check_fits(lobby_screen(scene(None)))

    table = lobby.begin(table, table.host, people, moment)
    check_fits(whom_to_remove(scene(None), WhomToRemove()))
    while table.live:
        mover, move = (
            table.players[table.to_move].person,
            moment.rng.choice(game.legal(table.state)),
        )
        if moment.rng.random() < 0.25:
            check_fits(group_screen(scene(None)), most=1024)
            table = play.give_hint(table, table.to_move, Advice(move)).with_turn(
                reminded=True, stamp=2**32
            )
            check_fits(hand_screen(scene(mover)))
        table = play.make_move(table, mover, table.turn.id, game.move_code(move), moment)

    results = [Result(person, table.id, game.id, 0, 1, 8, 1000, -100) for person in people]
    check_fits(result_screen(scene(None), [game.scores(table.state)], results), most=1024)
    check_fits(hand_screen(scene(people[0])))
