"""Makes the README's pictures of a game in progress: `make screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import Messenger, chromium_tab, running_playground
from tests.support.visitors import Visitor, real_bot

FOLDER = Path(__file__).parents[2] / "docs" / "images"
FILES = {"en": "playground.png", "ru": "playground.ru.png"}
SIZE = {"width": 1100, "height": 880}
SEED = 1
MOVES = 7


def shoot(page, language):
    with running_playground(real_bot(SEED), language=language) as site:
        messenger = Messenger(page, site)
        visitor = Visitor(messenger, language)
        visitor.open_a_table("pearls")
        visitor.join()
        visitor.add_computers(3, "normal")
        visitor.press("button-begin")
        for _ in range(MOVES):
            visitor.move()
        visitor.next_move()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)  # for the group's picture to follow
        expect(page.locator(".toast")).to_have_count(0, timeout=10_000)
        page.evaluate("document.activeElement.blur()")
        return Image.open(BytesIO(page.screenshot()))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with chromium_tab(viewport=SIZE, device_scale_factor=1.5) as tab:
        for code, name in FILES.items():
            shoot(tab, code).save(FOLDER / name, optimize=True)
            print(FOLDER / name)
