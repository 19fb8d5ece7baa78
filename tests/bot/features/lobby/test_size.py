"""A lobby fits Telegram's limits."""

from bot.features.lobby.screens import lobby_screen
from tests.support.largest_tables import at_the_largest_tables, check_fits


@at_the_largest_tables
def test_a_full_lobby_fits(largest):
    check_fits(lobby_screen(largest.scene()))
