import time
from urllib.parse import quote, urlencode

from playground.launch_data import launch_data
from tests.support.browser import PATIENCE
from tests.support.touching import HELPERS, QUICK, WIDE, hosted
from tests.support.webkit import webkit

# A touch on the table skips the cards' flight, which takes long to paint without a GPU.
HURRY = """
window.problems = [];
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(`${reason}`));
const skip = () => document.querySelector(".flying") && document.querySelector(".stage").click();
setInterval(skip, 30);
"""
NEXT_CARD = "const card = nextCard(arguments[0]); return card && pointOn(card)"
BIG_BUTTON = """const box = document.querySelector(".foot .big").getBoundingClientRect();
return [box.left + box.width / 2, box.top + box.height / 2]"""
STILL = "return Promise.allSettled(document.getAnimations().map((a) => a.finished)).then(() => 0)"


def test_a_whole_game_is_played_in_webkit():
    with webkit() as browser, hosted("pearls", 5, "ru", name=None) as host:
        signed = launch_data(host.site.token, host.me, time.time())
        parameters = urlencode({"tgWebAppData": signed, "tgWebAppVersion": "8.0"}, quote_via=quote)
        browser.open(f"{host.address}#{parameters}", WIDE)
        browser.run(HELPERS + HURRY)

        def tap(point):
            browser.run(f"tapTime += {QUICK}")
            browser.click(*point)

        headers, turn, played = {"Authorization": f"tma {signed}"}, None, 0
        while view := browser.run("return nextTurn(...arguments)", turn, headers, PATIENCE):
            turn, played = view["turn"], played + 1
            browser.run(STILL)
            assert browser.run("return cutOff()") == []
            choice = max(view["choices"], key=lambda choice: len(choice["cards"]))
            while point := browser.run(NEXT_CARD, choice["cards"]):
                tap(point)
            tap(browser.run(BIG_BUTTON))

        assert sum(player.own_moves for player in host.table().players) == played > 5
        assert browser.run("return document.querySelectorAll('.standings li').length") == 6
        assert browser.run("return problems") == []
