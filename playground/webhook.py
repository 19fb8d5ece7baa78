"""Delivery of updates by POST, tried again until the bot takes them."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

import aiohttp

from playground.errors import Json
from playground.messages import date
from playground.updates import Updates

# Takes the URL, the headers and the body, and gives the HTTP status.
Poster = Callable[[str, dict[str, str], bytes], Awaitable[int]]

LOOPBACK = ("127.0.0.1", "localhost", "::1")
TIMEOUT = 60
LONGEST_PAUSE = 60


async def post_on_loopback(url: str, headers: dict[str, str], body: bytes) -> int:
    if urlsplit(url).hostname not in LOOPBACK:
        raise ConnectionError("The fake Telegram posts only to this machine")
    async with (
        aiohttp.ClientSession() as session,
        session.post(url, headers=headers, data=body, allow_redirects=False) as response,
    ):
        return response.status


class Webhook:
    def __init__(self, updates: Updates, poster: Poster, clock: Callable[[], float]) -> None:
        self.url = ""
        self.secret = ""
        self.poster = poster
        self._updates = updates
        self._clock = clock
        self._max_connections = 40
        self._connections = asyncio.Semaphore()
        self._lanes: dict[int, deque[int]] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._last_error: Json = {}
        updates.watchers.append(self._queue)

    def start(self, url: str, secret: str, max_connections: int) -> None:
        self.stop()
        self.url, self.secret, self._max_connections = url, secret, max_connections
        self._connections = asyncio.Semaphore(max_connections)
        for pending in self._updates.pending.values():
            self._queue(pending.update)

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.url, self._lanes, self._tasks, self._last_error = "", {}, {}, {}

    def info(self) -> Json:
        info = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending),
            **self._last_error,
        }
        if self.url:
            info["max_connections"] = self._max_connections
        if self._updates.allowed:
            info["allowed_updates"] = self._updates.allowed
        return info

    async def post(self, update: Json) -> bool:
        """One attempt. Call it to deliver an update twice, as Telegram may."""
        headers = {"Content-Type": "application/json"}
        if self.secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self.secret
        try:
            async with self._connections, asyncio.timeout(TIMEOUT):
                status = await self.poster(self.url, headers, json.dumps(update).encode())
        except (OSError, aiohttp.ClientError) as error:
            reason = str(error) or "Read timeout expired"
        else:
            if 200 <= status < 300:
                return True
            reason = f"Wrong response from the webhook: {status}"
        self._last_error = {"last_error_date": date(self._clock()), "last_error_message": reason}
        return False

    def _queue(self, update: Json) -> None:
        if not self.url:
            return
        lane = self._updates.pending[update["update_id"]].lane
        self._lanes.setdefault(lane, deque()).append(update["update_id"])
        if lane not in self._tasks:
            self._tasks[lane] = asyncio.create_task(self._deliver(lane))

    async def _deliver(self, lane: int) -> None:
        waiting, pause = self._lanes[lane], 1
        while waiting:
            pending = self._updates.pending.get(waiting[0])
            if not pending or pending.expires_at < self._clock() or await self.post(pending.update):
                self._updates.pending.pop(waiting.popleft(), None)
                pause = 1
            else:
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
        del self._lanes[lane], self._tasks[lane]
