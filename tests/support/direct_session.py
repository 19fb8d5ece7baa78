"""The bot's requests, handed to the fake Telegram with no socket between them."""

import asyncio
import contextlib
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp

from playground.gateway import handle


@dataclass
class Response:
    status: int
    body: bytes

    async def read(self):
        return self.body


class DirectSession:
    """What the bot uses of aiohttp's session. The bodies are the same bytes as on a socket."""

    def __init__(self, telegram):
        self._telegram = telegram

    @contextlib.asynccontextmanager
    async def post(self, url, data, timeout, allow_redirects):
        payload = data() if isinstance(data, aiohttp.FormData) else data
        request = urlsplit(url).path, "", payload.content_type, await payload.as_bytes()
        # As on a network, other tasks run while the request and its answer are on their way.
        await asyncio.sleep(0)
        try:
            async with asyncio.timeout(timeout.total):
                reply = await handle(self._telegram, *request)
        except ConnectionResetError:
            raise aiohttp.ServerDisconnectedError from None
        await asyncio.sleep(0)
        yield Response(reply.status, reply.body)

    async def close(self):
        pass
