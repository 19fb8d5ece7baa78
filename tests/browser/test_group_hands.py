from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.visitors import bot_with_a_game


def test_a_hand_in_the_group_is_its_owners_alone_and_is_played_there(visit):
    m = visit(bot_with_a_game("pearls"), PHONE)
    m.press("group", "My hand")
    m.page.get_by_role("alertdialog").get_by_role("button").click()
    hand = m.chat("group").locator(".message", has_text="Only you can see this")
    move = hand.locator('[data-callback^="m:"]').first
    played = move.get_attribute("data-callback")
    expect(hand.locator(".photo img")).not_to_have_js_property("naturalWidth", 0)
    move.click()
    expect(move).not_to_have_attribute("data-callback", played)
    m.become("Ben")
    expect(hand).to_have_count(0)
    m.become("Anna")
    expect(hand).to_have_count(1)
