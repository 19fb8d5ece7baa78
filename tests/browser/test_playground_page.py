from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.playground.scripted_bot import scripted_bot
from tests.support.browser import DESKTOP, PHONE, Messenger, running_playground


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_is_led_to_start_and_then_to_whoever_is_rung(visit, size):
    m = visit(scripted_bot, size)
    m.press("group", "Join")
    expect(m.page.locator("#dm .start")).to_be_focused()
    expect(m.page.locator("#dm .about")).to_contain_text("I deal cards.")
    m.start()
    expect(m.last("dm")).to_contain_text("Anna (en): /start join")

    m.become("Ben")
    m.press("group", "Ring all")
    expect(m.person("Anna")).to_have_accessible_name("Anna, 1 unread message")
    m.page.get_by_role("button", name="Message for Anna").click()
    expect(m.page.locator("#dm .message").last).to_contain_text("Your turn")
    expect(m.page.locator("#notice")).to_be_hidden()

    m.become("Clara")
    m.page.reload()
    expect(m.person("Clara")).to_be_checked()
    expect(m.person("Anna")).to_have_accessible_name("Anna, has buttons to press")
    expect(m.last("group")).to_contain_text("Hello!")
    assert m.page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_toasts_alerts_pictures_and_documents(visit):
    m = visit(scripted_bot)
    m.press("group", "Toast")
    expect(m.page.locator(".toast")).to_have_text("For Anna")
    m.press("group", "Alert")
    expect(m.page.get_by_role("alertdialog")).to_contain_text("For Anna")
    m.page.get_by_role("button", name="OK").click()

    m.press("group", "Picture")
    expect(m.page.locator(".photo img")).to_have_js_property("naturalWidth", 640)
    m.press("group", "Repaint")
    expect(m.page.locator(".photo img")).to_have_js_property("naturalWidth", 600)
    expect(m.last("group")).to_contain_text("Goldedited")

    m.press("group", "Record")
    with m.page.expect_download() as download:
        m.page.get_by_role("link", name="игра.html").click()
    assert download.value.path().read_bytes() == b"<script>1</script>"


def test_names_stay_text_and_each_person_has_a_language(visit):
    m = visit(scripted_bot)
    name = "<img src=x>"
    m.add_person(name, "ru")
    expect(m.chat("group")).to_contain_text(f"{name} теперь в группе")
    expect(m.chat("group")).to_contain_text("5 участников")
    m.chat("group").get_by_role("button", name="Команды").click()
    m.page.get_by_role("option", name="Как играть").click()
    expect(m.last("group").locator(".text b")).to_have_text(name)
    expect(m.last("group")).to_contain_text("(ru): /help@IgrotekaBot")
    expect(m.page.locator("img[src=x]")).to_have_count(0)

    m.page.locator("#language").select_option("en")
    expect(m.chat("group")).to_contain_text("5 members")
    m.say("group", "/hand <b>")
    expect(m.last("group")).to_contain_text("(en): /hand <b>")


def test_the_keyboard_is_enough(visit):
    m = visit(scripted_bot)
    keyboard = m.page.keyboard
    keyboard.press("Tab")
    keyboard.press("ArrowDown")
    expect(m.person("Ben")).to_be_checked()
    m.key("group", "Edit").press("Enter")
    expect(m.last("group")).to_contain_text("Edited")
    expect(m.last("group")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    expect(m.chat("group").locator(".message")).to_have_count(0)

    m.chat("group").locator("input").press_sequentially("/h")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        keyboard.press(key)
    expect(m.last("group")).to_contain_text("Ben (en): /hand@IgrotekaBot")


def test_a_reply_quotes_its_message(visit):
    m = visit(scripted_bot)
    m.say("group", "Who plays?")
    m.become("Ben")
    m.page.get_by_role("button", name="Reply").click()
    m.say("group", "Me")
    expect(m.last("group").locator(".quote")).to_have_text("AnnaWho plays?")
    assert m.site.telegram.groups[0].last.reply_to.text == "Who plays?"


def test_links_lead_to_the_dm_and_to_a_new_group(visit):
    m = visit(scripted_bot, color_scheme="dark")
    expect(m.page.get_by_role("button", name="Dark theme")).to_have_attribute(
        "aria-pressed", "true"
    )
    m.press("group", "Link")
    m.start()
    expect(m.last("dm")).to_contain_text("(en): /start link")
    m.press("group", "Add me")
    m.page.locator("dialog select").select_option("")
    m.page.locator("dialog input").fill("Cousins")
    m.page.get_by_role("button", name="Add", exact=True).click()
    expect(m.chat("group").get_by_role("heading")).to_have_text("Cousins")
    expect(m.last("group")).to_contain_text("(en): /start@IgrotekaBot new")


def test_an_open_page_follows_a_restart(tab):
    with running_playground(scripted_bot) as site:
        m = Messenger(tab, site)
        m.become("Ben")
    expect(m.page.get_by_role("alert")).to_contain_text("has stopped")
    with running_playground(scripted_bot, urlsplit(site.url).port, "ru"):
        expect(m.person("Аня")).to_be_checked()
        expect(m.page.locator("#offline")).to_be_hidden()
        tab.goto("about:blank")
