"""Group tables at which everyone has the page open, and moves on it."""

import asyncio
import contextlib
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random

from bot.framework.table_references import read_reference
from tests.support.evening import table_message, table_of
from tests.support.paced_play import REACTION
from tests.support.pages import Page, page_session

OPENING = 15  # seconds over which the pages open, so that their beats are spread as in life


@dataclass
class Move:
    group: object
    page: Page
    number: int  # of the turn that it ends
    made_at: float
    answered_at: float = inf
    shown_at: dict = field(default_factory=dict)  # by each other person's page

    @property
    def waits(self):
        """For each of the others. A page that never showed it counts as endless."""
        others = len(self.group.members) - 1
        return [at - self.made_at for at in [*self.shown_at.values(), *[inf] * others][:others]]


class PagePlayers:
    """Each table moves at random moments, `gap` seconds apart on average.

    A move is timed from the one before, so that a slow bot does not lighten its own load.
    """

    def __init__(self, telegram, tasks, gap):
        self.pages = []
        self.moves = {}  # by group, in order
        self._telegram = telegram
        self._tasks = tasks
        self._gap = gap
        self._rng = Random(1)
        self._playing = asyncio.Event()
        self._waiting = set()

    def moves_between(self, since, until):
        return [m for moves in self.moves.values() for m in moves if since <= m.made_at < until]

    async def open(self, session, groups):
        for group in groups:
            self.moves[group] = []
            table_id = read_reference(table_of(table_message(group))).id
            for person in group.members:
                self.pages.append(page := Page(session, self._telegram, person, table_id))
                page.on_view = partial(self._see, group, page)
        for page in self._rng.sample(self.pages, len(self.pages)):
            await asyncio.gather(page.open(), asyncio.sleep(OPENING / len(self.pages)))
        self._playing.set()

    async def close(self):
        for page in self.pages:
            page.on_view = lambda view: None
        for task in list(self._waiting):
            task.cancel()
        await asyncio.gather(*(page.close() for page in self.pages))

    def _see(self, group, page, view):
        page.heard.clear()
        del page.views[:-1]
        for move in self.moves[group][-8:]:
            if move.number < view["number"] and page is not move.page:
                move.shown_at.setdefault(page, self._telegram.clock())
        if view["legal"]:
            task = self._tasks.create_task(self._move(group, page, view))
            self._waiting.add(task)
            task.add_done_callback(self._waiting.discard)

    async def _move(self, group, page, view):
        await self._playing.wait()
        moves, clock = self.moves[group], self._telegram.clock
        due_at = (moves[-1].made_at if moves else clock()) + self._rng.expovariate(1 / self._gap)
        await asyncio.sleep(max(REACTION, due_at - clock()))
        if view is page.view:
            moves.append(move := Move(group, page, view["number"], clock()))
            status, answer = await page.move(view=view)
            assert status == 200, answer
            move.answered_at = clock()


@contextlib.asynccontextmanager
async def on_the_page(telegram, listen, groups, gap):
    async with page_session(listen) as session, asyncio.TaskGroup() as tasks:
        players = PagePlayers(telegram, tasks, gap)
        try:
            await players.open(session, groups)
            yield players
            assert all(page.connected for page in players.pages), "a page lost its stream"
        finally:
            await players.close()
