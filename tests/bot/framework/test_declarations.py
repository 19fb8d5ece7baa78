"""Actions and message kinds: what a release has stored or sent stays, and mistakes are caught."""

import pytest

from bot.features.clock import actions as clock
from bot.features.history import actions as history
from bot.features.lobby import actions as lobby
from bot.features.notify import actions as notify
from bot.features.standings.actions import Stats
from bot.framework.discovery import declared_in
from bot.framework.message_kinds import ButtonRemoval, MessageKind, Pinning, Removal
from bot.framework.routing.actions import action
from bot.framework.routing.catalogue import catalogue
from bot.framework.screens.declaring import screen
from bot.framework.screens.drawing import drawn_kinds
from games.kit.game import Level
from table.model import Kind, Table, Times

RELEASED_VERBS = """new help rules language close solo play lesson stats top history settings set
    notify hush privacy forget m c hint peek join decline game addbot unbot youngest option tongue
    begin again leave left kick kicked end ended pause table hand more past record"""
RELEASED_LINKS = "join hand more rules lesson past history notify forget"
RELEASED_COMMANDS = """start newgame help rules language hand stats top history settings notify
    privacy forgetme join begin addbot leave kick endgame pause table"""
RELEASED_KINDS = """table hand result departure seated rematch open-the-chat confirm-leaving
    which-table stopped cut-off running table-menu confirm-ending whom-to-remove remark hello home
    help rules language solo stats top history past-game record settings subscribed subscriptions
    call privacy confirm-forgetting in-private"""


def test_nothing_released_is_dropped():
    buttons = catalogue().buttons
    assert set(RELEASED_VERBS.split()) <= buttons.keys()
    assert all(buttons[verb].link for verb in RELEASED_LINKS.split())
    assert set(RELEASED_COMMANDS.split()) <= catalogue().commands.keys()
    assert set(RELEASED_KINDS.split()) <= drawn_kinds().keys()


def test_every_kind_of_message_has_a_name_of_its_own_and_is_drawn():
    kinds = {
        found
        for found in declared_in("bot")
        if isinstance(found, type) and issubclass(found, MessageKind)
    }
    assert {draws.kind for draws, *_ in drawn_kinds().values()} == kinds - {
        MessageKind,
        Removal,
        ButtonRemoval,
        Pinning,
    }


def test_a_buttons_data_comes_from_its_arguments():
    table = Table(7, Kind.GROUP, -1, 0, Times(0, 0), stamp="6b2e")
    assert lobby.add_computer.data(table, Level.HARD) == "addbot:7-6b2e:hard"
    assert lobby.choose_game.data(table, None) == "game:7-6b2e:"
    assert clock.pause.data(table, False) == "pause:7-6b2e:0"
    assert notify.stop_notifying.data(-100) == "hush:-100"
    assert history.past_game.payload(table) == "past_7-6b2e"


def test_only_a_move_and_the_way_to_one_have_their_verbs():
    assert catalogue().buttons["m"].handler.__name__ == "move"
    assert catalogue().buttons["c"].handler.__name__ == "narrow"


def test_an_argument_that_no_button_can_carry_is_refused():
    @action(verb="weigh")
    async def weigh(context, grams: float): ...

    with pytest.raises(TypeError, match="cannot carry grams"):
        _ = weigh.arguments


def test_a_screen_cannot_take_another_kind_than_it_draws():
    class Weather(MessageKind, kind="weather"):
        degrees: int

    def draw(message: Weather): ...

    with pytest.raises(TypeError, match="draws Stats"):
        screen(Stats)(draw)
