"""The choice of whom to remove fits Telegram's limits."""

from bot.features.seats.actions import WhomToRemove
from bot.features.seats.screens import whom_to_remove
from tests.support.largest_tables import at_the_largest_tables, check_fits


@at_the_largest_tables
def test_every_player_has_a_button_that_fits(largest):
    largest.begin()
    check_fits(whom_to_remove(largest.scene(), WhomToRemove()))
