"""A door to the fake Telegram that needs no socket, and so works on virtual time."""

import asyncio

import httpx

from playground.gateway import handle
from playground.telegram import Telegram


class Transport(httpx.AsyncBaseTransport):
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        url, body = request.url, await request.aread()
        content_type = request.headers.get("content-type", "")
        # As on a real network, other tasks run while a request is on its way.
        await asyncio.sleep(0)
        try:
            async with asyncio.timeout(request.extensions.get("timeout", {}).get("read")):
                reply = await handle(
                    self._telegram, url.path, url.query.decode(), content_type, body
                )
        except TimeoutError:
            raise httpx.ReadTimeout("timed out", request=request) from None
        except ConnectionResetError:
            raise httpx.ReadError("connection reset by peer", request=request) from None
        headers = {"content-type": reply.content_type}
        return httpx.Response(reply.status, headers=headers, content=reply.body)


def transport(telegram: Telegram) -> httpx.AsyncBaseTransport:
    """Answers for any host, so a bot may keep Telegram's own address."""
    return Transport(telegram)
