"""A real browser on the playground's page, for any test in tests/browser that brings a bot.

    async def my_bot(site):  # runs until cancelled, against site.api_url with site.token
        ...

    def test_it(visit):
        messenger = visit(my_bot, size=PHONE, language="ru")
        messenger.press("group", "Новая игра")

A console error, or a request to any other address, fails the test.
"""

import asyncio
import os
import shutil
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from playground.site import open_playground
from playground.telegram import Limits

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
PATIENCE = 30  # seconds

# This list replaces Playwright's own, so it begins with what the tests need of that.
UNWANTED_FEATURES = (
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    # These call the outside world.
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay"),
    # Parts of the unseen window that are web pages themselves, and take seconds to load.
    *("InitialWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup", "WebUIReloadButton"),
    # These start a new process, or a new frame, for each page.
    *("ProactivelySwapBrowsingInstance", "RenderDocument", "SpareRendererForSitePerProcess"),
)
CHROMIUM_FLAGS = (
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-site-isolation-trials",
    "--disable-software-rasterizer",
    "--enable-features=NetworkServiceInProcess2,SkipListAccountsWithoutGaiaCookies",
    "--force-prefers-reduced-motion",  # for the window itself; a test can still give a page motion
    "--in-process-gpu",
    "--kiosk",
)
# A transparent page is laid out and touched like any other, but no pixel of it is computed.
TRANSPARENT = """
addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0));
"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def running_playground(bot, port=0, language="en", limits=None):
    """The playground and `bot(site)` in a thread, since Playwright's calls block this one."""
    started, ended = Future(), Future()

    async def main():
        stop = asyncio.Event()
        async with (
            open_playground(port, language, limits or Limits.off()) as site,
            asyncio.TaskGroup() as tasks,
        ):
            task = tasks.create_task(bot(site))
            started.set_result((site, asyncio.get_running_loop(), stop))
            await stop.wait()
            task.cancel()

    def run():
        try:
            ended.set_result(asyncio.run(main()))
        except Exception as error:
            (ended if started.done() else started).set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    site, loop, stop = started.result(PATIENCE)
    try:
        yield site
    finally:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)
        ended.result(PATIENCE)


class Messenger:
    """The page as a visitor uses it. A chat is "group" or "dm"."""

    def __init__(self, page, site):
        self.page = page
        self.site = site
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(site.url)
        page.locator("#app").wait_for()

    def chat(self, name):
        """On a phone, this opens its tab."""
        pane = self.page.locator(f"#{name}")
        if not pane.is_visible():
            self.page.locator(f"#tab-{name}").click()
        return pane

    def last(self, chat):
        return self.chat(chat).locator(".message").last

    def key(self, chat, words):
        """The newest button with these words. Each has its `callback_data` in `data-callback`."""
        return self.chat(chat).locator(".key", has_text=words).last

    def press(self, chat, words):
        self.key(chat, words).click()

    def say(self, chat, text):
        line = self.chat(chat).locator(".composer input")
        line.fill(text)
        line.press("Enter")

    def start(self):
        self.chat("dm").locator(".start").click()

    def person(self, name):
        return self.page.get_by_role("radio").filter(has=self.page.get_by_text(name, exact=True))

    def become(self, name):
        self.person(name).click()

    def add_person(self, name, language="en"):
        self.page.locator("#add-person").click()
        self.page.locator("dialog input").fill(name)
        self.page.locator("dialog select").select_option(language)
        self.page.locator("dialog input").press("Enter")
        self.person(name).and_(self.page.get_by_role("radio", checked=True)).wait_for()


@contextmanager
def chromium_tab(**options):
    """The options go to Playwright's `new_page`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        yield browser.new_page(reduced_motion="reduce", **options)
        browser.close()


@contextmanager
def no_problems(page, site):
    problems = []

    def see_log(entry):
        if entry.type == "error":
            problems.append(entry.text)

    def see_request(request):
        if not request.url.startswith(site.url):
            problems.append(f"a request to {request.url}")

    listeners = {"console": see_log, "request": see_request}
    listeners["pageerror"] = lambda error: problems.append(str(error))
    for event, listener in listeners.items():
        page.on(event, listener)
    yield
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not problems


# Playwright keeps an event loop running in this thread, so it must not outlive tests/browser.
@pytest.fixture(scope="package")
def tab():
    """One for all the tests, since a new one takes seconds to open."""
    if find_chromium() is None:
        if os.environ.get("CI"):
            pytest.fail("CI must run the browser tests, but there is no chromium on PATH")
        pytest.skip("no chromium on PATH: install it to run the browser tests")
    with chromium_tab() as page:
        page.add_init_script(TRANSPARENT)
        yield page


@pytest.fixture
def visit(tab):
    """Open a new playground with a bot."""
    with ExitStack() as stack:

        def open_page(bot, size=DESKTOP, language="en", limits=None, color_scheme="light"):
            site = stack.enter_context(running_playground(bot, language=language, limits=limits))
            stack.callback(tab.goto, "about:blank")
            stack.enter_context(no_problems(tab, site))
            tab.set_viewport_size(size)
            tab.emulate_media(color_scheme=color_scheme)
            return Messenger(tab, site)

        yield open_page
