"""Timeouts and a cap for the HTTP port's connections, which aiohttp's server lacks."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.framework.metrics import Metrics

MOST_CONNECTIONS = 4500  # a Mini App's page takes two
# For the database, Telegram, the workers, and connections that are accepted only to be closed.
OTHER_FILES = 640
REQUEST_TIMEOUT = 20.0  # for a first request's headers; then again for its body and its answer
IDLE_TIMEOUT = 75.0  # until the headers of the next request
UNREAD_TIMEOUT = 30.0  # for a client that has stopped reading what we send

FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n"
    b"Content-Length: 21\r\n\r\ntoo many connections\n"
)


def connections_allowed() -> int:
    """Raises the process's limit on open files as far as is needed and permitted."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = MOST_CONNECTIONS + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_CONNECTIONS
    raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(soft - OTHER_FILES, soft // 8)


class Connections:
    """When all places are taken, whoever has kept us waiting longest makes room for a newcomer.

    A request with no body has no deadline while its handler runs, so it may be a stream.
    """

    def __init__(self, most: int, metrics: Metrics) -> None:
        self._most = most
        self._metrics = metrics
        self._open: set[asyncio.Transport] = set()
        self._waiting: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # the longest first
        metrics.connections.set_function(lambda: len(self._open))

    def guarding(self, http: Callable[[], asyncio.Protocol]) -> Callable[[], asyncio.Protocol]:
        return lambda: _GuardedProtocol(self, http)

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        transport = request.transport
        if transport is None:
            return await handler(request)
        self._set_deadline(transport, REQUEST_TIMEOUT if request.body_exists else None)
        try:
            return await handler(request)
        finally:
            self._set_deadline(transport, IDLE_TIMEOUT)

    def admit(self, transport: asyncio.Transport) -> bool:
        if len(self._open) >= self._most:
            if not self._waiting:
                self._metrics.dropped_connections.labels("full").inc()
                return False
            self.drop(next(iter(self._waiting)), "displaced")
        self._open.add(transport)
        self._set_deadline(transport, REQUEST_TIMEOUT)
        return True

    def drop(self, transport: asyncio.Transport, reason: str) -> None:
        self._metrics.dropped_connections.labels(reason).inc()
        self.forget(transport)
        transport.abort()

    def forget(self, transport: asyncio.Transport) -> None:
        self._set_deadline(transport, None)
        self._open.discard(transport)

    def _set_deadline(self, transport: asyncio.Transport, seconds: float | None) -> None:
        if timer := self._waiting.pop(transport, None):
            timer.cancel()
        if seconds is not None and transport in self._open:
            loop = asyncio.get_running_loop()
            self._waiting[transport] = loop.call_later(seconds, self.drop, transport, "timeout")


class _GuardedProtocol(asyncio.Protocol):
    """Passes a connection's events on to aiohttp, if it was admitted."""

    def __init__(self, connections: Connections, http: Callable[[], asyncio.Protocol]) -> None:
        self._connections = connections
        self._make_http = http
        self._http = asyncio.Protocol()
        self._unread: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if self._connections.admit(self._transport):
            self._http = self._make_http()
            self._http.connection_made(transport)
        else:
            self._transport.write(FULL)
            self._transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timing_the_reader()
        self._connections.forget(self._transport)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._unread = asyncio.get_running_loop().call_later(
            UNREAD_TIMEOUT, self._connections.drop, self._transport, "timeout"
        )
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._stop_timing_the_reader()
        self._http.resume_writing()

    def _stop_timing_the_reader(self) -> None:
        if self._unread:
            self._unread.cancel()
