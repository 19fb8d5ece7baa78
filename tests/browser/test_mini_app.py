import re

import pytest
from playwright.sync_api import expect

from bot.miniapp.files import VOCABULARY, Files
from games.displays import PAGES
from locales.loader import Locales
from tests.support.browser import (
    DESKTOP,
    Messenger,
    no_problems,
    running_playground,
)
from tests.support.buttons import table_and_turn
from tests.support.evening import locales, move_buttons, result_messages, turn_message
from tests.support.processes import eventually
from tests.support.touching import NARROW, WIDE, Phone, longest
from tests.support.visitors import bot_with_a_game

NAME = "<img src=x>"
FIRST_LOAD = 400_000
COME_BACK_AND_SKIP = """async () => {
  const button = document.querySelector(".foot .big");
  const until = async (seen) => {
    for (let waits = 0; !seen(); waits++) {
      if (waits === 3000) throw new Error(`waited in vain: ${seen}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  tapGap = 0;
  Telegram.WebView.receiveEvent("visibility_changed", { is_visible: true });
  await until(() => document.querySelector(".flying") && button.textContent === "Skip ahead");
  button.click();
  await until(() => button.textContent === "Pass");
}"""


@pytest.mark.parametrize(
    ("game", "computers", "language"), [("pearls", 4, "ru"), ("twelve-days", 6, "en")]
)
def test_the_largest_table_is_played_to_its_end_by_touch(phone, game, computers, language):
    phone = phone(game, computers, language, NAME, size=NARROW, port=0)
    page, turns = phone.page, 0
    phone.open()
    while view := phone.next_turn():
        turns += 1
        if turns == 1:
            assert 100_000 < phone.fetched() < FIRST_LOAD
        assert page.evaluate("(all) => [cutOff(), unreachable(all)]", view["choices"]) == [[], []]
        phone.play(longest(view))
        if turns % 4 == 0:
            page.set_viewport_size(WIDE if turns % 8 else NARROW)

    assert turns > 5 and page.evaluate("cutOff()") == []
    expect(page.locator(".standings li")).to_have_count(computers + 2)
    expect(page.locator(".standings")).to_contain_text(NAME)
    expect(page.locator("img[src=x]")).to_have_count(0)
    phone.host.do(eventually(lambda: result_messages(phone.host.group), "the group's result"))
    phone.press(page.get_by_role("button", name=locales()[language]("app-rematch")))
    expect(page.locator(".company li")).to_have_count(computers + 1)


def test_a_guests_cards_are_covered_on_both_devices_until_asked_for(phone):
    first = phone("pearls", guests=["Mia"], size=NARROW)
    second = Phone(first.page.context.new_page(), first.host)
    second.page.set_viewport_size(WIDE)
    second.page.emulate_media(reduced_motion="reduce")
    pages = first.page, second.page
    for device in (first, second):
        device.open()
        expect(device.page.get_by_role("img", name="A covered card")).to_have_count(6)
        expect(device.page.locator(".hand button")).to_have_count(0)
    holder = first.page.locator(".home .name").inner_text()
    expect(first.page.locator(".help")).to_have_text(f"Pass the phone to {holder}")

    first.big.tap()
    view = first.next_turn()
    assert second.next_turn()["legal"] == view["legal"]
    first.press(first.big)  # with no card lifted, it only points to those that could be
    first.page.get_by_role("button", name="Stop the clock").tap()
    expect(second.page.get_by_role("button", name="Resume")).to_have_text("Resume")
    first.lift(view["choices"][1]["cards"])
    second.play(view["choices"][0])
    [other] = {"Anna", "Mia"} - {holder}
    for page in pages:
        expect(page.locator(".help")).to_have_text(f"Pass the phone to {other}")
        expect(page.locator(".hand button, .lifted")).to_have_count(0)
    second.page.close()


def test_after_a_move_in_the_chat_the_missed_cards_fly_and_can_be_skipped(phone):
    phone = phone("twelve-days", 4)
    page, me = phone.page, phone.host.me
    phone.open()
    phone.next_turn()
    phone.tell("visibility_changed", is_visible=False)

    async def move_in_the_chat():
        """Whether there is then much to catch up with, and a pass on offer."""
        hand = turn_message(me)
        _, before = table_and_turn(me.tap(hand, move_buttons(hand)[0]).data)
        await eventually(lambda: turn_message(me) not in (hand, None), "my next turn")
        last = move_buttons(turn_message(me))[-1]
        return last.text == "Pass" and table_and_turn(last.data)[1] > before + 4

    assert any(phone.host.do(move_in_the_chat()) for _ in range(8))
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(COME_BACK_AND_SKIP)
    phone.big.tap()  # it was meant for Skip
    assert phone.big.text_content() == "Pass"
    view = phone.next_turn()
    shown = page.locator(".hand .card").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert shown == [f"hand:{face}" for face in view["board"]["hand"]]
    expect(page.locator(".flying, .arriving")).to_have_count(0)
    expect(page.get_by_role("log")).to_contain_text("Boris")


def test_it_is_played_by_keyboard_and_outlives_a_lost_answer_and_a_restart(phone):
    phone = phone("pearls", strict=False)
    page, host = phone.page, phone.host
    page.route("**/words.json", lambda route: route.abort(), times=1)
    with page.add_init_script("window.haste = 20"):
        phone.open()
    first = phone.next_turn()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    page.get_by_role("group", name="The row").get_by_role("button").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", pressed=True).first).to_be_focused()
    expect(page.locator(".hand .card:not(.dim)")).to_have_count(0)
    phone.big.press("Enter")
    second = phone.next_turn()
    assert second["number"] == first["number"] + 2

    page.evaluate("haste = 1")  # or the move would be given up before the bot is back
    host.do(host.stop())
    expect(page.get_by_role("status")).to_contain_text("No connection")
    phone.play(longest(second))
    host.do(host.start())
    assert phone.next_turn()["number"] == second["number"] + 2
    expect(page.get_by_role("status")).to_be_empty()

    phone.open("auth_date=1&hash=00")
    expect(page.locator(".notice")).to_contain_text("open it again from the chat")


def test_the_playground_opens_it_in_a_frame(screen):
    tab = screen
    tab.emulate_media(reduced_motion="reduce")
    with running_playground(bot_with_a_game("pearls", app=True)) as site, no_problems(tab, site):
        tab.set_viewport_size(DESKTOP)
        Messenger(tab, site)
        hand = tab.locator("#dm .message", has=tab.locator('[data-callback^="m:"]'))
        hand.locator("[data-app]").click()
        frame = tab.frame_locator("iframe")
        expect(frame.locator(".hand .card")).to_have_count(6)

        frame.get_by_role("button", name="Send a reaction").click()
        frame.get_by_role("button", name="👏").click()
        expect(frame.locator(".home .reaction")).to_have_text("👏")
        tab.locator("#theme").click()
        expect(frame.locator("html")).to_have_attribute("data-theme", "dark")

        tab.locator(".mini-app .shut").click()
        tab.locator("#dm .launch").click()
        expect(frame.locator(".tables li")).to_contain_text("Game night")
        frame.get_by_role("button", name="To the chat").click()
        expect(tab.locator("iframe")).to_have_count(0)
        tab.goto("about:blank")


def test_every_word_and_picture_that_the_page_names_exists():
    served = Files(Locales(), "bot")._files
    scripts = "".join(
        file.content.decode() for name, file in served.items() if name.endswith(".js")
    )
    offered = {*VOCABULARY, *(key for page in PAGES.values() for key in page.vocabulary)}
    assert {f"app-{key}" for key in re.findall(r'\bword\("([\w-]+)"\)', scripts)} <= offered
    art = re.findall(r'\b(?:picture|counter)\(\s*"([\w/-]+)"', scripts)
    assert len(art) > 8 and all(f"art/{name}.webp" in served for name in art)
