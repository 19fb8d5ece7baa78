"""Serves the fake Telegram over HTTP, on this machine only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from aiohttp import web

from playground.gateway import handle
from playground.telegram import Telegram

HOST = "127.0.0.1"
MAX_BODY = 51 * 2**20


@asynccontextmanager
async def _running(app: web.Application) -> AsyncIterator[web.AppRunner]:
    # An access log would hold the token. A long poll must not hold up the exit.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


@asynccontextmanager
async def listen(app: web.Application, port: int) -> AsyncIterator[str]:
    """Serve an application and give its URL. Port 0 takes any free one."""
    async with _running(app) as runner:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Give the URL to which a bot adds `/bot<token>/<method>`."""
    try:
        async with listen(_bot_api(telegram), port) as url:
            yield url
    finally:
        telegram.webhook.stop()


@asynccontextmanager
async def serve_on_unix_socket(telegram: Telegram) -> AsyncIterator[str]:
    """Give the socket's path. What is written to it arrives at once, as virtual time needs."""
    with TemporaryDirectory() as folder:
        async with _running(_bot_api(telegram)) as runner:
            await web.UnixSite(runner, path := f"{folder}/api", backlog=1024).start()
            yield path


def _bot_api(telegram: Telegram) -> web.Application:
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
    return app
