from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import PATIENCE, TRANSPARENT, no_problems, tab, visit
from tests.support.ports import free_port
from tests.support.touching import HELPERS, WIDE, Phone, hosted

__all__ = ["tab", "visit"]

expect.set_options(timeout=PATIENCE * 1000)

NEW_DEVICE = 'if (location.protocol === "http:") localStorage.clear();'


@pytest.fixture(scope="package")
def screen(tab):
    context = tab.context.browser.new_context(has_touch=True)
    context.add_init_script(HELPERS + TRANSPARENT + NEW_DEVICE)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="package")
def usual_port():
    """The page loads twice as fast from an address whose files are in the cache."""
    return free_port()


@pytest.fixture
def phone(screen, usual_port):
    """Deals a game. With `port=0` it is at a new address, of which nothing is in the cache."""
    with ExitStack() as stack:

        def deal(*table, size=WIDE, strict=True, kind=Phone, port=usual_port, **more):
            host = stack.enter_context(hosted(*table, port=port, **more))
            stack.callback(screen.goto, "about:blank")
            screen.set_viewport_size(size)
            screen.emulate_media(reduced_motion="reduce")
            if strict:
                stack.enter_context(no_problems(screen, host.site))
            return kind(screen, host)

        yield deal
