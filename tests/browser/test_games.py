import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.visitors import Visitor, real_bot

NAME = "<img src=x>"


@pytest.mark.parametrize(
    ("game", "computers", "language", "sizes"),
    [("pearls", 1, "en", (DESKTOP, PHONE)), ("twelve-days", 3, "ru", (PHONE, DESKTOP))],
    ids=["pearls", "twelve-days"],
)
@pytest.mark.usefixtures("short_games")
def test_a_newcomer_clicks_through_a_game_at_both_widths(visit, game, computers, language, sizes):
    m = visit(real_bot(), sizes[0], language)
    m.add_person(NAME, language)
    visitor = Visitor(m, language)
    visitor.open_a_table(game)
    visitor.join()
    visitor.add_computers(computers)
    visitor.press("button-begin")
    m.chat("dm")
    moves = 0
    while visitor.move():
        moves += 1
        if moves == 5:
            assert fits(m.page)
            m.page.set_viewport_size(sizes[1])

    assert moves > 5
    result = m.chat("group").locator(".message", has=m.page.locator('[data-callback^="again:"]'))
    expect(result).to_contain_text(NAME)
    expect(result.locator(".photo img")).not_to_have_js_property("naturalWidth", 0)
    expect(m.page.locator("img[src=x]")).to_have_count(0)
    assert fits(m.page)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
