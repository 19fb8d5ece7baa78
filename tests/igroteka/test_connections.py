"""Clients that are slow, silent or too many, on the bot's own port on loopback."""

import asyncio
import contextlib
import resource

from aiohttp import web

from bot.framework.metrics import Metrics
from igroteka.service import connections as limits
from igroteka.service.connections import Connections, connections_allowed
from tests.igroteka.listening import ListeningEvening

HALF = b"GET /healthz HTTP/1.1\r\nHost: bot\r\n"


@contextlib.asynccontextmanager
async def clients(port):
    """Gives a function that connects, sends some bytes, and returns the reading end."""
    writers = []

    async def connect(request):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writers.append(writer)
        writer.write(request)
        await asyncio.sleep(0.001)
        return reader

    try:
        yield connect
    finally:
        for writer in writers:
            writer.close()


@contextlib.asynccontextmanager
async def small_server(most):
    async def stream(request):
        await (response := web.StreamResponse()).prepare(request)
        with contextlib.suppress(ConnectionError):
            while True:
                await response.write(b"." * int(request.match_info["size"]))
                await asyncio.sleep(10)
        return response

    async def echo(request):
        with contextlib.suppress(ConnectionError):
            return web.Response(body=await request.read())
        return web.Response()

    connections = Connections(most, metrics := Metrics())
    app = web.Application(middlewares=[connections.middleware])
    app.add_routes([web.get("/{size}", stream), web.post("/", echo)])
    await (runner := web.AppRunner(app, shutdown_timeout=0.01)).setup()
    loop = asyncio.get_running_loop()
    listener = await loop.create_server(connections.guarding(runner.server), "127.0.0.1", 0)
    with contextlib.closing(listener):
        async with clients(listener.sockets[0].getsockname()[1]) as connect:
            yield connect, lambda: metrics.registry.get_sample_value("igroteka_http_connections")
    await runner.cleanup()


def stream_of(size):
    return b"GET /%d HTTP/1.1\r\nHost: bot\r\n\r\n" % size


def post(body):
    return b"POST / HTTP/1.1\r\nHost: bot\r\nContent-Length: 4\r\n\r\n" + body


async def test_half_requests_past_the_cap_neither_stay_nor_keep_others_out(database, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 20)
    async with (
        ListeningEvening(database, webhook=False, validate=False) as evening,
        clients(evening.settings.listen[1]) as connect,
    ):
        for _ in range(30):
            await connect(HALF)
        assert await evening.health() == (200, "ok\n")
        assert (await evening.metrics())["igroteka_http_connections"] <= 20
        await evening.wait(limits.REQUEST_TIMEOUT)
        assert (await evening.metrics())["igroteka_http_connections"] == 1


async def test_a_stream_lives_on_while_the_slow_the_idle_and_the_deaf_are_closed():
    async with small_server(10) as (connect, count):
        listening = await connect(stream_of(1))
        for request in (b"", HALF, post(b"ha"), stream_of(2**24), post(b"full")):
            await connect(request)
        assert count() == 6
        await asyncio.sleep(limits.REQUEST_TIMEOUT)
        assert count() == 3
        await asyncio.sleep(limits.UNREAD_TIMEOUT)
        assert count() == 2
        await asyncio.sleep(10 * limits.IDLE_TIMEOUT)
        assert count() == 1
        assert (await listening.read(2**16)).count(b"1\r\n.\r\n") > limits.IDLE_TIMEOUT


async def test_a_port_full_of_streams_says_so_at_once():
    async with small_server(2) as (connect, count):
        for _ in range(2):
            await connect(stream_of(1))
        assert await (await connect(b"")).read() == limits.FULL
        assert count() == 2


def test_the_cap_fits_under_the_limit_on_open_files(monkeypatch):
    asked = []
    monkeypatch.setattr(resource, "setrlimit", lambda _, limit: asked.append(limit))
    monkeypatch.setattr(resource, "getrlimit", lambda _: (1024, 1024))
    assert connections_allowed() == 1024 - limits.OTHER_FILES
    monkeypatch.setattr(resource, "getrlimit", lambda _: (1024, 524288))
    assert connections_allowed() == limits.MOST_CONNECTIONS
    assert asked[-1] == (limits.MOST_CONNECTIONS + limits.OTHER_FILES, 524288)
