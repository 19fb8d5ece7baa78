"""The group's table fits Telegram's limits."""

from bot.features.group_table.screens import group_screen
from tests.support.largest_tables import at_the_largest_tables, check_fits


@at_the_largest_tables
def test_the_table_fits_a_caption(largest):
    largest.play(look=lambda: check_fits(group_screen(largest.scene()), most=1024))
