from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import PATIENCE, no_problems, tab, visit
from tests.support.touching import HELPERS, WIDE, Phone, hosted

__all__ = ["tab", "visit"]

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def screen(tab):
    """With few pixels, since painting them would take most of the time."""
    context = tab.context.browser.new_context(has_touch=True, device_scale_factor=0.25)
    context.add_init_script(HELPERS)
    yield context.new_page()
    context.close()


@pytest.fixture
def phone(screen):
    """Deals a game at an address of its own, of which nothing is in the cache."""
    with ExitStack() as stack:

        def deal(*table, size=WIDE, strict=True, kind=Phone, **more):
            host = stack.enter_context(hosted(*table, **more))
            stack.callback(screen.goto, "about:blank")
            screen.set_viewport_size(size)
            screen.emulate_media(reduced_motion="reduce")
            if strict:
                stack.enter_context(no_problems(screen, host.site))
            return kind(screen, host)

        yield deal
