"""The real bot behind the playground's page, and a visitor who plays by clicking."""

import asyncio
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from igroteka.config.settings import Settings
from igroteka.service.app import Environment, Intervals, run_bot
from tests.support.browser import PATIENCE
from tests.support.databases import DirectConnection, Unflushed
from tests.support.evening import NO_LIMITS, Inline, Sketching, locales
from tests.support.processes import eventually

# Gives the first move on offer that is not the one just pressed, or null once the result is there.
NEXT_MOVE = """([pressed, patience]) => new Promise((resolve, reject) => {
  const look = () => {
    const keys = document.querySelectorAll('#dm [data-callback^="m:"], #dm [data-callback^="c:"]');
    const offered = [...keys].map((key) => key.dataset.callback);
    const over = document.querySelector('#group [data-callback^="again:"]');
    if (!over && (!offered.length || offered.includes(pressed))) return;
    observer.disconnect();
    resolve(over ? null : offered[0]);
  };
  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => reject(new Error("the game is stuck")), patience * 1000);
  look();
})"""


def quick_database(folder):
    """For real time, on which reading and writing overlap, and so need a connection each."""
    path = Path(folder, "igroteka.db")
    return Unflushed(path, DirectConnection(path), DirectConnection(path), wal=True)


async def run_bot_at(site, database, seed, app, workers):
    """Runs until it is cancelled, and then closes the database."""
    settings = Settings(site.token, site.api_url, pace=0, **NO_LIMITS)
    if app:
        settings = replace(settings, app_url=site.app_url, listen=site.listen)
    environment = Environment(
        rng=Random(seed), make_executor=workers, intervals=Intervals(grace=0), locales=locales()
    )
    try:
        await run_bot(settings, database, environment)
    finally:
        await database.close()


def real_bot(seed=1, app=False, workers=Inline):
    async def bot(site):
        with TemporaryDirectory() as folder:
            await run_bot_at(site, quick_database(folder), seed, app, workers)

    return bot


def bot_with_a_game(game, app=False):
    """The first person begins a game against a computer, without a click."""

    async def begin(telegram):
        [group] = telegram.groups
        me, at_bot = group.owner, f"@{telegram.username}"
        me.say(me.dm, "/start")
        await eventually(lambda: me.dm.last.from_bot, "the greeting")
        for command in (f"/newgame{at_bot} {game}", f"/addbot{at_bot} easy", f"/begin{at_bot}"):
            me.say(group, command)

    async def bot(site):
        await asyncio.gather(real_bot(app=app, workers=Sketching)(site), begin(site.telegram))

    return bot


class Visitor:
    def __init__(self, messenger, language):
        self.messenger = messenger
        self.words = locales()[language]
        self._pressed = None

    def press(self, key, **facts):
        self.messenger.press("group", self.words(key, **facts))

    def open_a_table(self, game):
        self.press("button-new-game")
        self.press(f"{game}-title")

    def join(self):
        self.press("button-join")
        self.messenger.page.locator("#dm .starting.invited .start").click()
        self.messenger.page.locator("#dm .message:not(.own)").first.wait_for()

    def add_computers(self, count, level="easy"):
        self.press("button-options")
        for _ in range(count):
            self.press("button-add-computer", level=self.words(f"level-{level}"))
        self.press("button-hide-options")

    def next_move(self):
        return self.messenger.page.evaluate(NEXT_MOVE, [self._pressed, PATIENCE])

    def move(self, nth=0):
        """Press the first button on offer, or the nth that moves. False if the game is over."""
        self._pressed = self.next_move()
        if self._pressed and nth:
            moves = self.messenger.page.locator('#dm [data-callback^="m:"]')
            self._pressed = moves.nth(nth).get_attribute("data-callback")
        if self._pressed:
            self.messenger.page.locator(f'#dm [data-callback="{self._pressed}"]').last.click()
        return bool(self._pressed)
