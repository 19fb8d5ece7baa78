"""`make screenshots`: the README's pictures of one turn, from the group's table to the Mini App."""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from playground.site import FAMILIES
from tests.support.browser import Messenger, chromium_tab, running_playground
from tests.support.touching import play_in_the_chat
from tests.support.visitors import Visitor, real_bot

FOLDER = Path(__file__).parents[2] / "docs" / "images"
FILES = {"en": "igroteka.webp", "ru": "igroteka.ru.webp"}
WINDOW = {"width": 1018, "height": 800}  # each chat is then the size of a phone
SCALE = 2
BEZEL, CORNER, MARGIN = 8 * SCALE, 26 * SCALE, 22 * SCALE
SEED = 2
MOVES = 3
CHOICES = 6  # a turn with fewer has few colours to show
TALK = {
    "en": ("One more before bed?", "Yes! The necklaces are mine this time"),
    "ru": ("Ещё партию перед сном?", "Да! Теперь-то все бонусы мои"),
}


async def bot_and_friends(site):
    _, *friends = site.telegram.users.values()
    playing = (play_in_the_chat(site.telegram, friend) for friend in friends)
    await asyncio.gather(real_bot(SEED, app=True)(site), *playing)


def screens(page, language):
    with running_playground(bot_and_friends, language=language) as site:
        messenger = Messenger(page, site)
        visitor = Visitor(messenger, language)
        me, *friends = FAMILIES[language][1]
        visitor.open_a_table("pearls")
        for name, remark in zip(friends, TALK[language], strict=True):
            messenger.become(name)
            visitor.join()
            messenger.say("group", remark)
        messenger.become(me)
        visitor.join()
        visitor.add_computers(1, "normal")
        visitor.press("button-begin")
        for _ in range(MOVES):
            visitor.move()
        while visitor.next_move() and page.locator('#dm [data-callback^="m:"]').count() < CHOICES:
            visitor.move()
        page.wait_for_timeout(2000)  # for the group's picture to follow
        expect(page.locator(".toast")).to_have_count(0, timeout=10_000)
        while page.locator("#notice").is_visible():
            page.locator("#notice .dismiss").click()
        shots = [shoot(page, "#group")]

        visitor.press("button-my-hand")
        page.get_by_role("alertdialog").get_by_role("button").click()
        page.locator('#group [data-callback^="m:"]').first.wait_for()
        shots.append(shoot(page, "#group"))

        page.locator("#dm [data-app]").last.click()
        page.frame_locator("iframe").locator(".my-turn .hand .card").first.wait_for()
        shots.append(shoot(page, "#dm"))
        page.goto("about:blank")
        return shots


def shoot(page, pane):
    page.mouse.move(0, 0)
    page.wait_for_timeout(500)
    return Image.open(BytesIO(page.locator(pane).screenshot())).convert("RGB")


def side_by_side(shots):
    """Each in a phone's frame, on no background, so that it suits a light page and a dark one."""
    width, height = (side + 2 * BEZEL for side in shots[0].size)
    sheet = Image.new("RGBA", (len(shots) * (width + MARGIN) + MARGIN, height + 2 * MARGIN))
    for at, shot in enumerate(shots):
        left = MARGIN + at * (width + MARGIN)
        sheet.paste("#2b3440", (left, MARGIN), rounded((width, height), CORNER + BEZEL))
        sheet.paste(shot, (left + BEZEL, MARGIN + BEZEL), rounded(shot.size, CORNER))
    return sheet


def rounded(size, radius):
    mask = Image.new("L", (3 * size[0], 3 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 3 * radius, fill=255)
    return mask.reduce(3)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with chromium_tab(viewport=WINDOW, device_scale_factor=SCALE) as tab:
        for code, name in FILES.items():
            side_by_side(screens(tab, code)).save(FOLDER / name, quality=85, method=6)
            print(FOLDER / name)
