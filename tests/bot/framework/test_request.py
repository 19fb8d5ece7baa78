"""Requests over real sockets, on real time: direct, and through proxies on loopback."""

import asyncio
import base64
import contextlib
import io
import socket
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from PIL import Image
from telegram.error import TelegramError

from bot.framework.api import Api
from bot.framework.errors import ErrorKind, classify
from bot.framework.screens.screen import File, Screen
from playground.faults import BadGateway, Fail, Hang, Reset, once
from playground.server import listen, serve
from playground.telegram import Limits, Telegram

LOGIN = (b"anna", b"p@ss word")


async def http_greeting(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    assert base64.b64encode(b":".join(LOGIN)) in head
    return urlsplit(head.split()[1].decode()).port, head


async def socks_greeting(reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    assert await reader.readexactly(1) == b"\5"
    assert 2 in await counted()  # by name and password
    writer.write(b"\5\2")
    await reader.readexactly(1)
    assert (await counted(), await counted()) == LOGIN
    writer.write(b"\1\0")
    assert await reader.readexactly(8) == b"\5\1\0\1" + socket.inet_aton("127.0.0.1")
    port = int.from_bytes(await reader.readexactly(2))
    writer.write(b"\5\0\0\1" + bytes(6))
    return port, b""


@contextlib.asynccontextmanager
async def proxy(greeting, carried):
    """A tiny proxy that leads only to this machine. Gives its port."""

    async def pipe(reader, writer, data=b""):
        with contextlib.closing(writer):
            while data := data or await reader.read(2**16):
                carried.extend(data)
                writer.write(data)
                data = b""

    async def relay(reader, writer):
        port, head = await greeting(reader, writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(pipe(reader, far_writer, head), pipe(far_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1]


@contextlib.asynccontextmanager
async def connected(*settings):
    api = Api(*settings)
    try:
        yield api
    finally:
        await api.close()


def telegram_with_anna():
    telegram = Telegram(limits=Limits.off())
    anna = telegram.add_user("Anna")
    anna.say(anna.dm, "/start")
    return telegram, anna


def jpeg(colour):
    Image.new("RGB", (64, 64), colour).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


async def error_of(request):
    with pytest.raises(TelegramError) as caught:
        await request
    return caught.value


@pytest.fixture(autouse=True)
def no_system_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.mark.parametrize(
    ("scheme", "greeting"),
    [("http", http_greeting), ("socks5", socks_greeting), ("socks5h", socks_greeting)],
)
def test_requests_go_through_a_proxy_that_wants_a_password(scheme, greeting):
    telegram, anna = telegram_with_anna()
    carried = bytearray()

    async def talk():
        async with (
            serve(telegram) as url,
            proxy(greeting, carried) as port,
            connected(
                telegram.token, url, f"{scheme}://anna:p%40ss%20word@127.0.0.1:{port}"
            ) as api,
        ):
            assert len(await api.updates(None, 0)) == 1
            await api.send(anna.id, 0, Screen("Привет &amp; <b>hello</b>"), None, True)

    asyncio.run(talk())
    assert anna.dm.last.text == "Привет & hello"
    assert b"/getUpdates" in carried
    assert b"/sendMessage" in carried


@pytest.mark.parametrize("status", [200, 400, 401, 403, 404, 409])
def test_a_page_that_is_not_telegrams_is_a_passing_trouble_and_is_not_quoted(status, caplog):
    async def page(request):
        return web.Response(status=status, text=f"<html>Forbidden: {request.path}</html>")

    async def talk():
        app = web.Application()
        app.router.add_post("/{path:.*}", page)
        async with listen(app, 0) as url, connected("1:secret", url) as api:
            return await error_of(api.send(1, 0, Screen("Hello"), None, True))

    error = asyncio.run(talk())
    assert classify(error).kind is ErrorKind.TRANSIENT
    assert "secret" not in f"{error} {caplog.text}"


def test_telegrams_refusals_are_sorted_by_what_to_do():
    telegram, anna = telegram_with_anna()
    troubles = {
        Reset(): ErrorKind.TRANSIENT,
        BadGateway(): ErrorKind.TRANSIENT,
        Fail(500): ErrorKind.TRANSIENT,
        Fail(404): ErrorKind.TRANSIENT,
        Fail(401): ErrorKind.WRONG_TOKEN,
        Fail(409): ErrorKind.CONFLICT,
        Fail(429, retry_after=7): ErrorKind.FLOOD,
        Fail(413): ErrorKind.REJECTED,
        Fail(403, "Forbidden: bot was blocked by the user"): ErrorKind.CHAT_CLOSED,
        Fail(400, "Bad Request: TOPIC_CLOSED"): ErrorKind.TOPIC_CLOSED,
        Fail(400, "Bad Request: message to edit not found"): ErrorKind.MESSAGE_GONE,
        Fail(400, "Bad Request: reply markup is too long"): ErrorKind.REJECTED,
    }

    async def talk():
        async with serve(telegram) as url, connected(telegram.token, url) as api:
            for fault, trouble in troubles.items():
                telegram.faults.append(once(fault))
                error = await error_of(api.send(anna.id, 0, Screen("Hello"), None, True))
                assert classify(error).kind is trouble, fault
                assert classify(error).wait == (7 if trouble is ErrorKind.FLOOD else 0)

    asyncio.run(talk())


@pytest.mark.filterwarnings("error")
def test_a_poll_tells_a_wrong_token_from_a_stray_404_and_warns_of_nothing():
    telegram = Telegram()

    async def talk():
        async with serve(telegram) as url, connected(telegram.token, url) as api:
            for status, kind in ((401, ErrorKind.WRONG_TOKEN), (404, ErrorKind.TRANSIENT)):
                telegram.faults.append(once(Fail(status)))
                assert classify(await error_of(api.updates(None, 0))).kind is kind

    asyncio.run(talk())


def test_the_systems_proxy_serves_when_none_is_set(monkeypatch):
    telegram, carried = Telegram(), bytearray()

    async def talk():
        async with serve(telegram) as url, proxy(http_greeting, carried) as port:
            monkeypatch.setenv("no_proxy", "")
            monkeypatch.setenv("http_proxy", f"http://anna:p%40ss%20word@127.0.0.1:{port}")
            async with connected(telegram.token, url) as api:
                await api.identify()

    asyncio.run(talk())
    assert b"/getMe" in carried


def test_a_socks_proxy_needs_no_port():
    async def open_and_close():
        async with connected("1:secret", "http://127.0.0.1", "socks5://127.0.0.1") as api:
            return api.bot.token

    assert asyncio.run(open_and_close()) == "1:secret"


def test_files_arrive_whole_and_under_their_names():
    telegram, anna = telegram_with_anna()
    first, second = (jpeg(colour) for colour in ("red", "blue"))
    calls = []
    telegram.watchers.append(calls.append)

    async def talk():
        async with serve(telegram) as url, connected(telegram.token, url) as api:
            message_id = await api.send(anna.id, 0, Screen("Стол"), first, True)
            await api.edit(anna.id, message_id, Screen("<b>Ход</b>"), second)
            await api.send(
                anna.id, 0, Screen("Партия", file=File("game-1.json", b"{}")), None, True
            )

    asyncio.run(talk())
    photo, document = anna.dm.messages[-2:]
    assert (photo.text, document.text) == ("Ход", "Партия")
    assert (photo.photo.content, document.document.content) == (second, b"{}")
    assert document.document.name == "game-1.json"


def test_a_request_that_hangs_times_out():
    telegram = Telegram()
    telegram.faults.append(once(Hang()))

    async def talk():
        async with serve(telegram) as url, connected(telegram.token, url) as api:
            return await error_of(api.bot.get_me(read_timeout=0.01))

    assert classify(asyncio.run(talk())).kind is ErrorKind.TRANSIENT
