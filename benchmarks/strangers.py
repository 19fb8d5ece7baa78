"""How long other tables wait while somebody loads the bot, against a quiet day.

    python -m benchmarks.strangers [LOAD ...]

The bot runs in its own process on loopback, with the flood limits lifted and no pictures. Six
tables of two people play, and so does one person against Hard. A wait runs from a move's tap until
the next buttons arrive. The target is on the mean, since a median would hide one long stall.
Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import gzip
import os
import sys
import tempfile
from dataclasses import dataclass, replace
from statistics import fmean

import aiohttp

from benchmarks.speed.figures import Report
from bot.framework.table_references import reference_to
from dealer.standings import count_game
from games.catalogue import GAMES
from playground.server import serve
from playground.telegram import Limits, Telegram
from storage.store import Store
from tests.support.evening import locales, turn_message
from tests.support.paced_play import Players, lags_of
from tests.support.pages import Page, page_session, with_app
from tests.support.processes import AT_FULL_SPEED, BotProcess, eventually

PAIRS = 6
GAP = 0.1  # so that everybody moves as soon as they can
MANY_GAMES = 2000
REVIEWERS, REVIEWS_EACH = 30, 3
ASKERS, HINTS_EACH = 3, 110


class Regulars(Players):
    """They leave the strangers' hands alone."""

    def _read_a_hand(self, person, message):
        if any(person in group.members for group in self.groups):
            super()._read_a_hand(person, message)


@dataclass
class Strangers:
    http: aiohttp.ClientSession
    bomb: bytes
    pages: list
    veteran: object
    games_to_review: list  # each is a person and their table

    async def bombs(self, seconds):
        """twice a second, 300 KB that inflate to 300 MB, with no launch data"""
        for _ in range(int(2 * seconds)):
            how = {"data": self.bomb, "headers": {"Content-Encoding": "gzip"}}
            async with self.http.post("/app/api/tables/1/moves", **how) as response:
                assert 400 <= response.status < 500
            await asyncio.sleep(0.5)

    async def hints(self, seconds):
        """three players each ask the page for one hint 110 times at once"""
        turns = [(page, (await page.look())["turn"]) for page in self.pages]
        asked = [page.ask("hint", {"turn": turn}) for page, turn in turns * HINTS_EACH]
        assert {status for status, _ in await asyncio.gather(*asked)} == {200}

    async def erasure(self, seconds):
        """somebody with 2,000 games sends /forgetme"""
        self.veteran.say(self.veteran.dm, "/forgetme")
        await press(self.veteran, "button-really-forget")

    async def reviews(self, seconds):
        """30 people ask for three reviews each, within half of the time measured"""
        for person, table in self.games_to_review:
            person.tap(person.dm.last, f"review:{reference_to(table)}")
            await asyncio.sleep(seconds / 2 / len(self.games_to_review))


# The reviews come last, since they go on for minutes.
LOADS = ("bombs", "hints", "erasure", "reviews")


async def press(person, key):
    label = locales()["en"](key)

    def offered():
        return [(m, b) for m in person.dm.messages for b in m.buttons if b.text == label]

    await eventually(offered, f"the button {label}")
    person.tap(*offered()[-1])


async def newcomers(telegram, count):
    people = [telegram.add_user("Stranger") for _ in range(count)]
    for person in people:
        person.tap(person.say(person.dm, "/start"), "set:pictures:0")
    await eventually(lambda: all(person.dm.last.from_bot for person in people), "the greetings")
    return people


async def give_games(bot, people):
    """A copy of the one finished game for each. Gives the people with their tables."""
    [(played, record)] = [game for game in await bot.games() if not game[0].live]
    copies = []
    async with bot.database() as database, Store(database, GAMES).writing() as tx:
        for person in people:
            table = replace(played.with_player(0, person=person.id), unlogged=tuple(record.log))
            table = await tx.tables.add(table)
            await tx.tables.save(None, table, bot.telegram.clock())
            await count_game(tx, table)
            copies.append((person, table))
    return copies


async def gather_strangers(telegram, bot, http):
    veteran, *others = await newcomers(telegram, 1 + ASKERS + REVIEWERS)
    askers, reviewers = others[:ASKERS], others[ASKERS:]
    for asker in askers:
        asker.say(asker.dm, "/newgame pearls")
        await press(asker, "button-play-easy")
    await eventually(lambda: all(map(turn_message, askers)), "the askers' turns")
    pair = Regulars(telegram, games_each=1)
    pair.gather(1, ["pearls"], pictures=False)
    pair.play(0)
    await pair.until(lambda: pair.finished)
    await bot.terminate()
    tables = {table.host: table.id for table, _ in await bot.games()}
    games = await give_games(bot, reviewers * REVIEWS_EACH + [veteran] * MANY_GAMES)
    await bot.start()
    pages = [Page(http, telegram, asker, tables[asker.id]) for asker in askers]
    bomb = gzip.compress(bytes(300 * 2**20), 6)
    return Strangers(http, bomb, pages, veteran, games[: REVIEWERS * REVIEWS_EACH])


async def waits_during(players, work):
    """Those among people, and those for Hard, in milliseconds."""
    first = len(players.ledger.taps)
    await work
    taps, hards_rival = players.ledger.taps[first:], players.groups[-1].owner
    await eventually(lambda: max(lags_of(taps, players).buttons) < float("inf"), "the last turns")
    kinds = {
        "among people": [tap for tap in taps if tap.user is not hards_rival],
        "against Hard": [tap for tap in taps if tap.user is hards_rival],
    }
    return {kind: [1000 * s for s in lags_of(of, players).buttons] for kind, of in kinds.items()}


def show(report, waits, quiet=None):
    for kind, times in waits.items():
        report.figure(f"{kind}, {len(times)} moves: mean", fmean(times), "ms")
        report.figure(f"{kind}: longest", max(times), "ms")
        if quiet:
            ratio = fmean(times) / fmean(quiet[kind])
            report.figure(f"{kind}: mean against a quiet day's", ratio, "x", most=2)


async def measure(report, folder, loads, seconds):
    telegram, app = Telegram(limits=Limits.off()), with_app()
    settings = {**AT_FULL_SPEED, **app, "listen": "{}:{}".format(*app["listen"])}
    async with (
        serve(telegram) as url,
        BotProcess(telegram, url, folder, **settings) as bot,
        page_session(app["listen"]) as http,
    ):
        await bot.start()
        strangers = await gather_strangers(telegram, bot, http)
        players = Regulars(telegram)
        players.gather(PAIRS, ["pearls"], pictures=False)
        players.gather(1, ["pearls"], computers=["hard"], pictures=False)
        await players.until(lambda: len(players.begun) == PAIRS + 1)
        players.play(GAP)
        await asyncio.sleep(3)
        print("a quiet day", flush=True)
        show(report, quiet := await waits_during(players, asyncio.sleep(seconds)))
        for load in (getattr(strangers, name) for name in LOADS if name in loads):
            print(f"{load.__name__}: {load.__doc__}", flush=True)
            work = asyncio.gather(load(seconds), asyncio.sleep(seconds))
            show(report, await waits_during(players, work), quiet)
        assert not bot.errors, bot.errors[:5]


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=", ".join(LOADS))
    parser.add_argument("--seconds", type=float, default=10, help="how long to measure each")
    args = parser.parse_args()
    if unknown := set(args.loads) - set(LOADS):
        parser.error(f"no such load: {', '.join(sorted(unknown))}")
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(report, folder, args.loads or LOADS, args.seconds))
    print(f"load average {os.getloadavg()[0]:.1f}")
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
