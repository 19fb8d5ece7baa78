"""The bot's own HTTP port: the webhook, the Mini App, /healthz and /metrics."""

import asyncio
import errno
import logging
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http import HTTPStatus

from aiohttp import HttpVersion10, web
from aiohttp.typedefs import Handler
from prometheus_client import generate_latest

from bot.framework.errors import FatalError
from bot.framework.intake.webhook import Webhook
from bot.framework.metrics import Metrics
from bot.miniapp.server import MiniApp
from dealer.shared_work import SharedWork
from igroteka.service.connections import MOST_CONNECTIONS, Connections, connections_allowed
from igroteka.service.health import Health

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_UPDATE = 2**20  # a real one has a few kilobytes
METRICS_FORMAT = "text/plain; version=0.0.4; charset=utf-8"
PROXY_HEADER = re.compile(
    r"forwarded|via|cdn-loop|x-forwarded-.*|x-original-.*|.*-(real|client|connecting)-ip",
    re.IGNORECASE,
)


class Server:
    """It opens before the bot has reached Telegram, and answers 503 until it is given its parts."""

    def __init__(self, metrics: Metrics) -> None:
        self.health: Health | None = None
        self.webhook: Webhook | None = None
        self.mini_app: MiniApp | None = None
        self._metrics = metrics
        self._checks: SharedWork[list[str]] = SharedWork()

    @asynccontextmanager
    async def listening(self, host: str, port: int, grace: float) -> AsyncIterator[None]:
        if (most := connections_allowed()) < MOST_CONNECTIONS:
            log.warning("the limit on open files leaves room for only %d connections", most)
        connections = Connections(most, self._metrics)
        app = web.Application(
            client_max_size=LARGEST_UPDATE, middlewares=[connections.middleware, _plain_bodies_only]
        )
        app.router.add_get("/healthz", self._healthz)
        app.router.add_get("/metrics", self._report)
        app.router.add_get("/app{path:(/.*)?}", self._page)
        app.router.add_post("/app/api/{path:.*}", self._page)
        # Any path, since a proxy in front may rewrite it. The secret tells Telegram from others.
        app.router.add_post("/{path:.*}", self._post)
        # By default aiohttp inflates a body as it arrives, even that of a request that we refuse.
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=max(grace, 0.05), auto_decompress=False
        )
        await runner.setup()
        assert runner.server
        protocol = connections.guarding(runner.server)
        try:
            try:
                listener = await asyncio.get_running_loop().create_server(protocol, host, port)
            except OSError as error:
                raise FatalError(f"cannot listen on {host}:{port} {_why_not(error)}") from None
            log.info("listening on %s:%d", host, listener.sockets[0].getsockname()[1])
            with closing(listener):
                yield
        finally:
            await runner.cleanup()

    async def _healthz(self, request: web.Request) -> web.Response:
        problems = ["starting or stopping"]
        if self.health:
            problems = await self._checks.result("health", self.health.problems)
        status = HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK
        if _was_forwarded(request):
            return web.Response(status=status)
        return web.Response(status=status, text="\n".join(problems or ["ok"]) + "\n")

    async def _report(self, request: web.Request) -> web.Response:
        if _was_forwarded(request):
            return web.Response(status=HTTPStatus.NOT_FOUND)
        if self.health:
            await self.health.measure(self._metrics)
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": METRICS_FORMAT})

    async def _page(self, request: web.Request) -> web.StreamResponse:
        if self.mini_app:
            return await self.mini_app.handle(request)
        if request.method == "POST":
            return await self._post(request)
        status = HTTPStatus.NOT_FOUND if self.health else HTTPStatus.SERVICE_UNAVAILABLE
        return web.Response(status=status)

    async def _post(self, request: web.Request) -> web.Response:
        status = await self._take(request)
        self._metrics.posts.labels(status.value).inc()
        return web.Response(status=status)

    async def _take(self, request: web.Request) -> HTTPStatus:
        webhook = self.webhook
        if webhook is None:
            return HTTPStatus.NOT_FOUND if self.health else HTTPStatus.SERVICE_UNAVAILABLE
        if not webhook.is_from_telegram(request.headers.get(SECRET_HEADER, "")):
            return HTTPStatus.FORBIDDEN
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        except (web.RequestPayloadError, ConnectionError):
            return HTTPStatus.BAD_REQUEST
        return await webhook.receive(body)


@web.middleware
async def _plain_bodies_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        status = HTTPStatus.UNSUPPORTED_MEDIA_TYPE
        return web.Response(status=status, text="send the body with no Content-Encoding\n")
    return await handler(request)


def _was_forwarded(request: web.Request) -> bool:
    """Whether a proxy sent it. By default nginx adds no header, but it speaks HTTP/1.0."""
    return request.version <= HttpVersion10 or any(map(PROXY_HEADER.fullmatch, request.headers))


def _why_not(error: OSError) -> str:
    code = error.errno or 0  # below zero for a name that does not resolve
    remedies = {
        errno.EADDRINUSE: "Stop whatever holds that port, or put another",
        errno.EACCES: "Put a port from 1024 up",
    }
    reason = os.strerror(code) if code > 0 else "no such host"
    remedy = remedies.get(code, "Put one of this machine's addresses")
    return f"({reason}). {remedy} in IGROTEKA_LISTEN"
