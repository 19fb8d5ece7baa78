"""The page off the straight path: poor networks, other windows, and taps that cannot work."""

import time

import pytest
from playwright.sync_api import expect

from playground.launch_data import launch_data
from tests.support.touching import NARROW, longest

NOTE_THE_BACK_BUTTON = """TelegramWebviewProxy.postEvent = (type, data) => {
  if (type === "web_app_setup_back_button") window.backShown = JSON.parse(data).is_visible;
}; 0"""
HASTE = "window.haste = 50"
# In haste, a toast is gone before Playwright would look.
NOTE_THE_TOAST = """const toast = document.querySelector("#toast");
new MutationObserver(() => (window.toasted ||= toast.textContent)).observe(toast, {childList: true})
"""


def test_a_newcomer_is_taught_and_sheets_follow_the_game_and_close_on_back(phone):
    phone = phone("pearls", 1, name=None, size=NARROW)
    page, host = phone.page, phone.host
    phone.open()
    view = phone.next_turn()
    page.evaluate(NOTE_THE_BACK_BUTTON)
    expect(page.locator(".help")).to_contain_text("🎓")
    phone.press(page.get_by_role("button", name="Rules"))
    expect(page.locator("dialog")).to_contain_text("On your turn, do one thing")
    assert page.evaluate("backShown")
    phone.tell("back_button_pressed")
    expect(page.locator("dialog")).to_have_count(0)
    assert not page.evaluate("backShown") and phone.big.is_visible()

    phone.press(page.get_by_role("button", name="The moves so far"))
    expect(page.locator("dialog .call")).to_have_text("Your turn!")
    listed = page.locator("dialog li").count()
    phone.ask("moves", {"turn": view["turn"], "move": view["legal"][0]})
    expect(page.locator("dialog li")).to_have_count(listed + 2)
    expect(page.locator("dialog .clock")).to_be_visible()
    phone.ask("undo", {"acts": 1, "agreed": True})
    expect(page.locator("dialog li")).to_have_count(listed)
    assert sum(player.undos for player in host.table().players) == 1


def test_a_dimmed_card_says_why_and_undo_works_while_cards_fly(phone):
    phone = phone("pearls", 1, name=None)
    page, host = phone.page, phone.host
    phone.open()
    while (view := phone.next_turn()) and not page.locator(".row .dim").count():
        phone.play(view["choices"][0])
    phone.tap(*page.evaluate("pointOn(document.querySelector('.row .dim'))"))
    expect(page.locator("#toast")).to_contain_text("10 cards at most")

    phone.play(view["choices"][0])
    phone.ask(
        "undo", {"acts": phone.next_turn()["acts"], "agreed": True}
    )  # only the first one asks
    view = phone.next_turn()
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(
        "const fly = Element.prototype.animate; Element.prototype.animate = function (...how) {"
        " const flight = fly.apply(this, how); flight.pause(); return flight; }; 0"
    )
    phone.play(longest(view))
    expect(phone.big).to_have_text("…")
    phone.press(page.get_by_role("button", name="Take my move back"))
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("document.getAnimations().forEach((a) => a.playState == 'paused' && a.finish())")
    assert phone.next_turn()["number"] == view["number"]
    assert sum(player.undos for player in host.table().players) == 2


def test_with_no_answer_it_says_that_it_cannot_tell_and_retries_promptly(phone):
    phone = phone("pearls", 1, name=None)
    page = phone.page
    phone.open()
    view = phone.next_turn()
    page.evaluate(HASTE)
    page.evaluate("window.online = fetch; window.fetch = () => Promise.reject(new TypeError()); 0")
    page.evaluate(NOTE_THE_TOAST)
    phone.play(view["choices"][0])
    page.evaluate("until(() => window.toasted)")
    assert "can't tell yet" in page.evaluate("toasted")
    page.evaluate(
        "window.waits = []; const hasty = setTimeout;"
        " window.setTimeout = (work, ms) => (waits.push(ms), hasty(work, ms)); 0"
    )
    page.evaluate("until(() => waits.length > 12)")
    assert max(ms for ms in page.evaluate("waits") if ms < 15_000) <= 700
    page.evaluate("window.fetch = online; 0")
    expect(page.get_by_role("status")).to_be_empty()


def test_a_page_that_nobody_attends_to_stops_keeping_the_chat_quiet(phone):
    phone = phone("pearls")
    page = phone.page
    with page.add_init_script(HASTE):
        phone.open()
    phone.next_turn()
    page.evaluate(
        "window.beats = 0; const ask = fetch; window.fetch = (url, how) =>"
        " ((beats += url.endsWith('/seen')), ask(url, how)); 0"
    )
    page.evaluate("until(() => beats > 1)")
    page.evaluate("const now = Date.now; Date.now = () => now() + 16e3; beats = 0")
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 10e3))")
    assert page.evaluate("beats") == 0
    page.mouse.move(100, 100)
    page.evaluate("until(() => beats > 1)")


@pytest.mark.parametrize("trouble", ["a lost script", "an old browser"])
def test_a_page_that_cannot_start_says_so_and_leads_to_the_chat(phone, trouble):
    phone = phone("pearls", strict=False)
    page = phone.page
    if trouble == "a lost script":
        breaking = page.route("**/sheets.js", lambda route: route.abort())
    else:
        breaking = page.add_init_script("delete window.HTMLDialogElement")
    with breaking:
        phone.open()
    page.evaluate("document.querySelector('.stuck').getAnimations().forEach((a) => a.finish())")
    expect(page.get_by_text("You can play on in the chat")).to_be_visible()
    link = page.get_by_role("link", name="В чат")
    expect(link).to_have_attribute("href", f"https://t.me/{phone.host.site.telegram.username}")


def test_a_watcher_comes_by_the_groups_link_and_cheers(phone):
    phone = phone("twelve-days", 2, name=None, size=NARROW)
    page, host = phone.page, phone.host
    phone.address = host.site.app_url
    phone.open(launch_data(host.site.token, host.friend, time.time(), "1"))
    expect(page.locator(".watching .seat")).to_have_count(3)
    expect(page.locator("[data-card]")).to_have_count(0)
    assert page.evaluate("cutOff()") == []
    phone.press(page.get_by_role("button", name="Send a reaction"))
    phone.press(page.get_by_role("button", name="👏"))
    expect(page.locator(".cheer")).to_have_text("👏Boris")
