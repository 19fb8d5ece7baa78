import time
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from urllib.parse import quote, urlencode

from playground.launch_data import launch_data
from tests.support.browser import PATIENCE
from tests.support.touching import HELPERS, WIDE, hosted, longest, tap_until_lifted
from tests.support.tunnel import tunnel_to
from tests.support.webkit import webkit

# A touch on the table skips the cards' flight, which takes long to paint without a GPU.
HURRY = """
document.documentElement.style.opacity = 0;
window.problems = [];
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(`${reason}`));
const skip = () => document.querySelector(".flying") && document.querySelector(".stage").click();
setInterval(skip, 10);
"""
NEXT_CARD = "const card = nextCard(arguments[0]); return card && pointOn(card)"
BIG_BUTTON = """const box = document.querySelector(".foot .big").getBoundingClientRect();
return [box.left + box.width / 2, box.top + box.height / 2]"""
CUT_OFF_AT_REST = """for (const animation of document.getAnimations()) animation.finish();
return cutOff()"""


@contextmanager
def quick_tunnel(host):
    """The table's address, through a proxy that holds back the answer to a GET until it ends."""
    stack = AsyncExitStack()
    tunnel = host.do(stack.enter_async_context(tunnel_to("http://{}:{}".format(*host.site.listen))))
    try:
        yield f"{tunnel}/app/?table=1"
    finally:
        host.do(stack.aclose())


def test_a_whole_game_is_played_in_webkit_through_a_quick_tunnel():
    with (
        hosted("pearls", 5, "ru", name=None) as host,
        quick_tunnel(host) as address,
        webkit() as browser,
    ):
        signed = launch_data(host.site.token, host.me, time.time())
        parameters = urlencode({"tgWebAppData": signed, "tgWebAppVersion": "8.0"}, quote_via=quote)
        browser.open(f"{address}#{parameters}", WIDE)
        browser.run(HELPERS + HURRY)

        headers, turn, played = {"Authorization": f"tma {signed}"}, None, 0
        while view := browser.run("return nextTurn(...arguments)", turn, headers, PATIENCE):
            turn, played = view["turn"], played + 1
            assert browser.run(CUT_OFF_AT_REST) == []
            next_point = partial(browser.run, NEXT_CARD, longest(view)["cards"])
            tap_until_lifted(next_point, browser.click)
            browser.click(*browser.run(BIG_BUTTON))

        assert sum(player.own_moves for player in host.table().players) == played > 5
        assert browser.run("return document.querySelectorAll('.standings li').length") == 6
        assert browser.run("return problems") == []
