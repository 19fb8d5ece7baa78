"""A door to the fake Telegram over real HTTP, on this machine only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from playground.gateway import handle
from playground.telegram import Telegram

HOST = "127.0.0.1"
MAX_BODY = 51 * 2**20


@asynccontextmanager
async def listen(app: web.Application, port: int) -> AsyncIterator[str]:
    """Serve an application and give its URL. Port 0 takes any free one."""
    # An access log would hold the token. A long poll must not hold up the exit.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Give the URL to which a bot adds `/bot<token>/<method>`."""

    async def answer(request: web.Request) -> web.Response:
        content_type, body = request.headers.get("Content-Type", ""), await request.read()
        query = request.rel_url.raw_query_string
        try:
            reply = await handle(telegram, request.path, query, content_type, body)
        except ConnectionResetError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        return web.Response(status=reply.status, body=reply.body, content_type=reply.content_type)

    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_route("*", "/{path:.*}", answer)
    try:
        async with listen(app, port) as url:
            yield url
    finally:
        telegram.webhook.stop()
