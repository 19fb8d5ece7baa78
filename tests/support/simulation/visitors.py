"""People who play or watch on the Mini App's page, and go by what it is sent and nothing else."""

import asyncio
import contextlib
import json
import re
from collections import Counter

import aiohttp

from playground.taps import Tap
from tests.support.pages import Page

ON_THE_PAGE = 0.6  # of the people like it
# Those of the fake Telegram's people and groups have ten digits or more, and a turn's is in quotes.
TELEGRAM_ID = re.compile(rb"(?<![\d.\"])\d{10,}|\"-?\d{10}\"")
WHIMS = ("hint", "hint", "undo", "pause", "resume", "resume", "rematch", "begin")


class Visitors:
    def __init__(self, town, ledger, request_checks, session, rng):
        self.town = town
        self.ledger = ledger
        self.rng = rng
        self.request_checks = request_checks
        self.counts = Counter()
        self._session = session
        self._fond = {person for person in town.people if rng.random() < ON_THE_PAGE}
        self._visits = {}  # by person: one page each, as on a phone
        self._group = None
        # Neither ever plays: one is a member of every group, and the other of none.
        self._onlookers = granny, _ = [town.telegram.add_user(name) for name in ("Granny", "Nosy")]
        for group, _ in town.places:
            group.statuses[granny.id] = "member"

    async def run(self):
        async with asyncio.TaskGroup() as self._group:
            await asyncio.Event().wait()

    def notice(self, user, message):
        """A hand has come, and may have a button that opens the page."""
        address = next((button.web_app for button in message.buttons if button.web_app), None)
        free = user.id in self._fond and user.id not in self._visits
        if address and free and self.town.awake and self.rng.random() < 0.4:
            table_id = int(address.rpartition("=")[2])
            self._visit(user, table_id)
            for onlooker in self._onlookers:
                if onlooker.id not in self._visits:
                    self._visit(onlooker, table_id)

    def _visit(self, user, table_id):
        page = Page(self._session, self.town.telegram, user, table_id, f"p{self.counts.total()}")
        self._visits[user.id] = visit = Visit(self, page, table_id)
        self.counts["pages opened"] += 1
        self.start(visit.live()).add_done_callback(lambda _: self._visits.pop(user.id))

    def pry(self, user):
        """Asks for a table that is on somebody else's page."""
        if self._visits:
            table_id = self.rng.choice(list(self._visits.values())).table_id
            self.start(self._pry(Page(self._session, self.town.telegram, user, table_id), table_id))

    def start(self, work):
        return self._group.create_task(work)

    def behind(self):
        """The open pages that do not show their table's turn, and the closed ones that still keep
        a chat quiet."""
        machine, found, watched = self.town.machine, [], set()
        for visit in self._visits.values():
            page = visit.page
            if page.connected and page.views and not page.frozen:
                watched.add((visit.table_id, page.person.id))
                table = machine.read(lambda tx, visit=visit: tx.tables.get(visit.table_id))
                if table and (page.view["turn"], page.view["phase"]) != (
                    str(table.turn.id),
                    table.phase,
                ):
                    found.append(f"a page of table {table.id} is behind")
        for table_id, person, stale in machine.rows(
            "SELECT table_id, person_id, stale_since FROM pages"
        ):
            if stale is not None or (table_id, person) not in watched:
                found.append(f"a page of table {table_id} still holds back the hand of {person}")
        return found

    async def _pry(self, page, table_id):
        with contextlib.suppress(aiohttp.ClientError):
            status, view = await page.ask()
            self.counts["requests for another's page"] += 1
            if status == 200:
                self.request_checks.check_page(page.person.id, table_id, view)


class Visit:
    """From opening a page until it is closed, or the phone is put down with it still open."""

    def __init__(self, visitors, page, table_id):
        self.page = page
        self.table_id = table_id
        self._visitors = visitors
        self._town = visitors.town
        self._rng = visitors.rng
        self._news = asyncio.Event()
        page.on_view = self._see

    async def live(self):
        page, town, rng = self.page, self._town, self._rng
        leaves_at = town.machine.wall() + rng.choice((20, 100, 400)) * rng.uniform(0.3, 1)
        try:
            while not page.person.deleted and town.machine.wall() < leaves_at:
                if not page.connected:
                    await asyncio.sleep(1)
                    await page.open()
                if page.status in (401, 404) or (page.connected and not await self._play()):
                    return
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(5):
                        await self._news.wait()
            if rng.random() < 0.3:
                page.frozen = True
                self._visitors.counts["pages gone quiet"] += 1
                await asyncio.sleep(60)
        finally:
            await page.close()
            if any(map(TELEGRAM_ID.search, page.heard)):
                self._visitors.request_checks.problems.append(
                    f"a page of table {self.table_id} got a Telegram id"
                )

    def _see(self, view):
        if not self.page.frozen:
            self._news.set()
        self._visitors.request_checks.check_page(
            self.page.person.id, self.table_id, view, not self.page.frozen
        )

    async def _play(self):
        """Says whether there is anything left to stay for."""
        town, rng = self._town, self._rng
        await asyncio.sleep(rng.uniform(0.1, 2))
        self._news.clear()
        view = self.page.view
        if not town.awake:
            return True
        if view["watching"] and rng.random() < 0.2:
            await self._ask("reactions", {"sign": "👏"})
        body = {"turn": view["turn"], "acts": view["acts"]}
        whim = rng.choice(WHIMS) if town.careless and rng.random() < 0.15 else None
        if whim in view["actions"] and (whim != "rematch" or town.opening):
            if whim == "undo":
                self._visitors.ledger.note_undo(self.table_id, view["acts"])
            await self._ask(whim, body | {"agreed": whim in view["questions"]})
        elif view["legal"]:
            move = rng.choice(view["legal"]) if town.careless else view["legal"][0]
            if town.careless and rng.random() < 0.05:
                self._visitors.start(self._move(body, move))
            await self._move(body, move)
        else:
            for action in ("uncover", "back"):
                if action in view["actions"]:
                    await self._ask(action, body)
        return view["result"] is None

    async def _move(self, body, move):
        """To the ledger it is a tap. With no answer it is sent again, as the page does."""
        visitors, machine = self._visitors, self._town.machine
        data = f"m:{self.table_id}:{body['turn']}:{json.dumps(move)}"
        for _ in range(3):
            tap = Tap("", self.page.person, None, data, machine.wall())
            visitors.ledger.taps.append(tap)
            status = await self._ask("moves", body | {"move": move})
            if status == 200:
                tap.answered_at = machine.wall()
                visitors.counts["moves made on a page"] += 1
                visitors.request_checks.check_made(data)
            if status and status < 500:
                return
            await asyncio.sleep(1)

    async def _ask(self, action, body):
        with contextlib.suppress(aiohttp.ClientError):
            status, answer = await self.page.ask(action, body)
            if status == 400:
                self._visitors.request_checks.problems.append(
                    f"a page's own request was refused: {answer}"
                )
            return status
        return None
