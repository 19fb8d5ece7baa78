"""A person with the Mini App open, as the bot sees them: the page's requests, less the browser."""

import asyncio
import contextlib
import json

import aiohttp

from playground.launch_data import launch_data
from tests.support.ports import free_port

APP_URL = "https://games.example/app/"


def with_app():
    """Settings for a bot that serves the Mini App on a free port of this machine."""
    return {"app_url": APP_URL, "listen": ("127.0.0.1", free_port())}


def page_session(listen):
    # aiohttp expires idle connections by the real clock, which must not change a seeded run.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=1e6)
    return aiohttp.ClientSession(
        "http://{}:{}".format(*listen),
        connector=connector,
        timeout=aiohttp.ClientTimeout(),
        cookie_jar=aiohttp.DummyCookieJar(),
    )


class Page:
    """`heard` is every byte that it was sent. It sends heartbeats as page/connection.js does."""

    def __init__(self, session, telegram, person, table_id, name="phone"):
        self.person = person
        self.path = f"/app/api/tables/{table_id}"
        self.name = name
        self.headers = {
            "Authorization": f"tma {launch_data(telegram.token, person, telegram.clock())}"
        }
        self.heard = []
        self.views = []
        self.reactions = []
        self.on_view = lambda view: None
        self.status = None  # of its stream
        self.frozen = False  # its stream stays open, but it says nothing
        self.shows_turns = True
        self._session = session
        self._tasks = []
        self._beat_now = asyncio.Event()

    @property
    def view(self):
        return self.views[-1]

    @property
    def connected(self):
        return bool(self._tasks) and not self._tasks[0].done()

    async def ask(self, part="", body=None, **how):
        """The status and the answer."""
        how = {
            "method": "GET" if body is None else "POST",
            "json": body,
            "headers": self.headers,
        } | how
        async with self._session.request(url=f"{self.path}/{part}".rstrip("/"), **how) as response:
            self.heard.append(await response.read())
            readable = response.content_type == "application/json"
            return response.status, json.loads(self.heard[-1]) if readable else None

    async def look(self):
        status, view = await self.ask()
        assert status == 200, view
        return view

    async def move(self, move=None, view=None):
        view = view or await self.look()
        return await self.ask("moves", {"turn": view["turn"], "move": move or view["legal"][0]})

    async def open(self):
        await self.close()
        opened = asyncio.Event()
        self._tasks = [asyncio.create_task(self._listen(opened))]
        await opened.wait()
        if self.connected:
            self._tasks.append(asyncio.create_task(self._beat()))
        return self

    async def close(self):
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        for task in tasks:
            with contextlib.suppress(asyncio.CancelledError):
                await task

    async def _listen(self, opened):
        url, self.status = f"{self.path}/events?page={self.name}", None
        try:
            with contextlib.suppress(aiohttp.ClientError):
                async with self._session.post(url, headers=self.headers) as response:
                    self.status = response.status
                    async for line in response.content:
                        self._hear(line)
                        if line.startswith(b"data:"):
                            opened.set()
        finally:
            opened.set()

    def _hear(self, line):
        self.heard.append(line)
        event = json.loads(line[5:]) if line.startswith(b"data:") else {}
        if reaction := event.get("reaction"):
            self.reactions.append(reaction)
        if view := event.get("view"):
            self.views.append(view)
            self.on_view(view)
            if view["awaited"]:
                self._beat_now.set()

    async def _beat(self):
        while self.connected:
            self._beat_now.clear()
            awaited = self.view["awaited"]
            turn = self.view["turn"] if awaited and self.shows_turns else None
            with contextlib.suppress(aiohttp.ClientError):
                if not (self.frozen or self.view["watching"]):
                    await self.ask("seen", {"page": self.name, "turn": turn})
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(2 if awaited else 15):
                    await self._beat_now.wait()
