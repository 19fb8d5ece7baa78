"""What a phone with nothing in its cache fetches."""

from games.catalogue import GAMES
from tests.support.browser import chromium_tab
from tests.support.touching import HELPERS, WIDE, Phone, hosted


def size(report):
    """all that Chromium fetches, headers too, until its first turn at the largest table"""
    for game, rules in GAMES.items():
        with (
            hosted(game, computers=rules.players[-1] - 2) as host,
            chromium_tab(viewport=WIDE) as page,
        ):
            page.add_init_script(HELPERS)
            phone = Phone(page, host)
            phone.open()
            phone.next_turn()
            report.figure(game, phone.fetched() / 1000, "KB", most=400)
