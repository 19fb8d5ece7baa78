"""The Mini App on a phone, as a native client opens it, with a friend who plays in the chat."""

import asyncio
import json
import time
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

from games.catalogue import GAMES
from playground.launch_data import launch_data
from storage.store import Store
from tests.support.browser import PATIENCE, running_playground
from tests.support.evening import Sketching, move_buttons, turn_message, without_profile
from tests.support.processes import eventually
from tests.support.visitors import quick_database, run_bot_at

NARROW = {"width": 320, "height": 500}  # what Telegram leaves of a 320 × 568 screen
WIDE = {"width": 390, "height": 740}
MOST_TAPS = 24  # for one move

# Runs before the page does, and so outside its content security policy.
HELPERS = """
if (window === top) window.TelegramWebviewProxy = { postEvent() {} };

// The time by which taps are judged passes only at a tap. By default, no tap is a double one.
let tapTime = 0;
window.tapGap = 510; // milliseconds
addEventListener("pointerdown", () => (tapTime += tapGap), { capture: true });
Object.defineProperty(Event.prototype, "timeStamp", { get: () => tapTime });
performance.now = () => tapTime;

// The page's waits pass `haste` times as fast, but for its time limits.
const realTimeout = setTimeout;
window.setTimeout = (work, ms) => realTimeout(work, ms < 15e3 ? ms / (window.haste ?? 1) : ms);

window.pictures = [];
window.Image = class extends Image {
  constructor() { pictures.push(super()); }
};

// The card to tap next so that just these are lifted, if any.
window.nextCard = (wanted) => {
  const missing = [...wanted];
  const extra = [...document.querySelectorAll(".lifted")].filter((card) => {
    const at = missing.indexOf(card.dataset.card);
    return at < 0 || !missing.splice(at, 1);
  });
  const down = (name) => document.querySelector(`[data-card="${name}"]:not(.lifted)`);
  return missing.length ? down(missing[0]) : extra[0];
};

// Where a finger finds it, under the cards that overlap it.
window.pointOn = (card) => {
  const { left, top, width } = card.getBoundingClientRect();
  for (let x = left + 6; x < left + width; x += 4) {
    if ([0, 10].every((more) => document.elementFromPoint(x + more, top + 25) === card)) {
      return [x + 5, top + 25];
    }
  }
  throw new Error(`${card.dataset.card} cannot be touched`);
};

window.unreachable = (choices) => choices.filter(({ cards, label }) => {
  for (let taps = 0; taps < 24 && nextCard(cards); taps++) nextCard(cards).click();
  const offered = document.querySelector(".foot .big").ariaLabel;
  document.querySelector(".stage").dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  return offered !== label;
});

window.cutOff = () => [...document.querySelectorAll(".card, .seat, .badge, .pile, .foot .big")]
  .filter((node) => {
    const box = node.getBoundingClientRect();
    const around = node.parentNode.closest(".seat, .felt, body").getBoundingClientRect();
    return box.left < -1 || box.right > around.right + 1 || box.bottom > around.bottom + 1;
  })
  .map((node) => node.dataset.card ?? node.className);

// Until the page has drawn what the bot holds, and sends nothing.
window.settled = async () => {
  const busy = () => document.querySelector(".big .spinner, .flying") ||
    ["…", "Skip ahead"].includes(document.querySelector(".foot .big")?.textContent);
  do await new Promise((resolve) => realTimeout(resolve, 5)); while (busy());
};

window.until = (seen) => new Promise((resolve, reject) => {
  realTimeout(() => reject(new Error(`waited in vain: ${seen}`)), 30_000);
  const look = () => (seen() ? resolve() : realTimeout(look, 10));
  look();
});

window.nextTurn = (last, headers, patience) => new Promise((resolve, reject) => {
  realTimeout(() => reject(new Error(`stuck: ${document.body.innerText}`)), patience * 1000);
  const look = async () => {
    const turn = document.querySelector(".my-turn")?.dataset.turn;
    if (document.querySelector("dialog.result")) return resolve(null);
    if (!turn || turn === last) return realTimeout(look, 10);
    const table = new URLSearchParams(location.search).get("table");
    resolve(await (await fetch(`api/tables/${table}`, { headers })).json());
  };
  look();
});
"""


class Host:
    """The bot and the friend, in the playground's thread."""

    def __init__(self, game, computers, language, name, guests, seed):
        self.ready = Future()
        self._table = game, computers, language, name, guests
        self._seed = seed

    async def __call__(self, site):
        self.site, self._loop = site, asyncio.get_running_loop()
        with TemporaryDirectory() as self._folder:
            await self.start()
            try:
                await self._deal()
                self.ready.set_result(None)
                await play_in_the_chat(site.telegram, self.friend)
            finally:
                await self.stop()

    @property
    def address(self):
        """Where the button on my hand leads."""
        buttons = (button for message in self.me.dm.messages for button in message.buttons)
        return next((button.web_app for button in buttons if button.web_app), None)

    def do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def table(self):
        return self.do(self._read())[0]

    def log(self):
        return self.do(self._read())[1].log

    async def _read(self):
        async with Store(self._database, GAMES).reading() as tx:
            table = await tx.tables.get(1)
            return table, await tx.tables.record(table)

    async def start(self):
        self._database = quick_database(self._folder)
        running = run_bot_at(self.site, self._database, self._seed, app=True, workers=Sketching)
        self._bot = asyncio.create_task(running)

    async def stop(self):
        self._bot.cancel()
        await asyncio.wait([self._bot])

    async def _deal(self):
        game, computers, language, name, guests = self._table
        telegram = self.site.telegram
        names = ("Anna", name or "Boris")
        self.me, self.friend = people = [telegram.add_user(n, language) for n in names]
        for person in people:
            person.say(person.dm, "/start")
        self.group = group = telegram.add_group("Family", people)
        self.me.add_bot(group)
        await eventually(lambda: all(p.dm.last.from_bot for p in people), "the greetings")
        bot = f"@{telegram.username}"
        self.me.say(group, f"/newgame{bot} {game}")
        if name:
            self.friend.say(group, f"/join{bot}")
        for guest in guests:
            self.me.say(group, f"/addguest{bot} {guest}")
        for command in (*[f"/addbot{bot} easy"] * computers, f"/begin{bot}"):
            self.me.say(group, command)
        await eventually(lambda: self.address, "the deal")


async def play_in_the_chat(telegram, person):
    """Makes the first move on offer, at each turn."""
    called, pressed = asyncio.Event(), None
    telegram.watchers.append(lambda call: called.set())
    while True:
        called.clear()
        message = turn_message(person)
        if message and (button := move_buttons(message)[0]).data != pressed:
            pressed = person.tap(message, button).data
        await called.wait()


def longest(view):
    return max(view["choices"], key=lambda choice: len(choice["cards"]))


def tap_until_lifted(next_point, tap):
    for _ in range(MOST_TAPS):
        if not (point := next_point()):
            return
        tap(*point)
    raise AssertionError("the cards cannot be lifted")


class Phone:
    def __init__(self, page, host):
        self.page = page
        self.host = host
        self.big = page.locator(".foot .big")
        self._launch_data = launch_data(host.site.token, host.me, time.time())
        self.address = host.address
        self._turn = None

    def open(self, launch_data=None):
        parameters = {"tgWebAppData": launch_data or self._launch_data, "tgWebAppVersion": "8.0"}
        if self.page.url != "about:blank":  # a new fragment alone would load nothing
            self.page.goto("about:blank")
        self.page.goto(f"{self.address}#{urlencode(parameters, quote_via=quote)}")

    def tell(self, event, **data):
        self.page.evaluate(
            f"Telegram.WebView.receiveEvent({json.dumps(event)}, {json.dumps(data)})"
        )

    def look(self):
        """What the bot would tell the page now."""
        ask = "async (headers) => (await fetch('api/tables/1', { headers })).json()"
        return self.page.evaluate(ask, {"Authorization": f"tma {self._launch_data}"})

    def ask(self, action, body):
        """As another device of the same person would."""
        ask = "async ([url, how]) => (await fetch(url, how)).json()"
        headers = {"Authorization": f"tma {self._launch_data}", "Content-Type": "application/json"}
        how = {"method": "POST", "headers": headers, "body": json.dumps(body)}
        answer = self.page.evaluate(ask, [f"api/tables/1/{action}", how])
        assert "turn" in answer, answer

    def next_turn(self):
        """What the page was told of its turn, once it shows it; `None` at the result."""
        headers = {"Authorization": f"tma {self._launch_data}"}
        view = self.page.evaluate("(given) => nextTurn(...given)", [self._turn, headers, PATIENCE])
        self._turn = view and view["turn"]
        return view

    def fetched(self):
        """Bytes, once every picture that it has asked for is here."""
        decoded = "[...pictures, ...document.images].map((picture) => picture.decode())"
        self.page.evaluate(f"Promise.all([document.fonts.ready, ...{decoded}])")
        return sum(self.page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)"))

    def space_taps(self, milliseconds):
        self.page.evaluate(f"tapGap = {milliseconds}")

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)

    def press(self, button):
        box = button.bounding_box()
        self.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def lift(self, cards):
        find = "(cards) => nextCard(cards) && pointOn(nextCard(cards))"
        tap_until_lifted(lambda: self.page.evaluate(find, cards), self.tap)

    def play(self, choice):
        self.lift(choice["cards"])
        size = self.page.viewport_size
        self.tap(size["width"] / 2, size["height"] - 30)


@contextmanager
def hosted(game, computers=0, language="en", name="Boris", guests=(), seed=1, port=0):
    """At `port`, if that is still free."""
    host = Host(game, computers, language, name, guests, seed)
    with without_profile(), ExitStack() as stack:
        try:
            stack.enter_context(running_playground(host, port))
        except OSError:
            stack.enter_context(running_playground(host))
        host.ready.result(PATIENCE)
        yield host
