"""A hand fits Telegram's limits."""

from bot.features.turn.screens import hand_screen
from tests.support.largest_tables import at_the_largest_tables, check_fits


@at_the_largest_tables
def test_a_hand_fits_with_a_hint_and_a_reminder_and_after_the_end(largest):
    largest.play(look=lambda: check_fits(hand_screen(largest.scene(largest.table.mover.person))))
    check_fits(hand_screen(largest.scene(largest.people[0])))
