import asyncio

import httpx
import pytest
from aiohttp import web
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter, TimedOut

from playground.faults import BadGateway, Delay, Fail, Hang, Reset, once
from playground.server import listen, serve
from playground.telegram import Limits, Telegram
from tests.playground.scene import client, family, picture, transport_to
from tests.playground.validator import Validator


async def test_a_wrong_token_is_unauthorized():
    with pytest.raises(InvalidToken):
        async with client(Telegram(), "1:wrong") as bot:
            await bot.get_me()


async def test_edits_count_against_the_flood_limit_and_deletions_do_not():
    async with family(Limits()) as s:
        sent = await s.bot.send_message(s.anna.id, "a")
        await sent.edit_text("b")
        await sent.edit_text("c")
        with pytest.raises(RetryAfter):
            await sent.edit_text("d")
        assert await sent.delete()


@pytest.mark.parametrize(
    ("fault", "error", "status", "carried_out"),
    [
        (Fail(500), NetworkError, 500, False),
        (Fail(400, "Bad Request: odd"), BadRequest, 400, False),
        (Fail(429, retry_after=600), RetryAfter, 429, False),
        (BadGateway(), NetworkError, 502, False),
        (Reset(), NetworkError, 0, False),
        (Reset(after=True), NetworkError, 0, True),
        (Hang(), TimedOut, 0, False),
        (Hang(after=True), TimedOut, 0, True),
        (Delay(6, after=True), TimedOut, 0, True),
    ],
)
async def test_a_fault_spoils_one_call(fault, error, status, carried_out):
    async with family() as s:
        calls = []
        s.telegram.watchers.append(calls.append)
        s.telegram.faults.append(once(fault, "sendMessage"))
        with pytest.raises(error):
            await s.bot.send_message(s.anna.id, "a")
        assert s.anna.dm.last.from_bot == carried_out
        await s.bot.send_message(s.anna.id, "b")
        assert [(c.chat_id, c.status, c.carried_out) for c in calls] == [
            (s.anna.id, status, carried_out),
            (s.anna.id, 200, True),
        ]


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("sendMessage", {"chat_id": 1, "text": "a", "colour": "red"}, "SendMessage.colour"),
        ("sendMessage", {"chat_id": 1}, "Field required"),
        ("getChat", {"chat_id": 1, "scope": {}}, "GetChat.scope"),
        ("sendPigeon", {}, "no such method"),
    ],
)
async def test_the_validator_finds_mistakes(method, params, problem):
    telegram = Telegram()
    validator = Validator(telegram)
    async with transport_to(telegram) as transport, httpx.AsyncClient(transport=transport) as http:
        await http.post(f"http://127.0.0.1/bot{telegram.token}/{method}", json=params)
    with pytest.raises(AssertionError, match=problem):
        validator.check()


def test_real_http_takes_every_kind_of_body():
    async def scene():
        telegram = Telegram(limits=Limits.off())
        anna = telegram.add_user("Anna")
        anna.say(anna.dm, "/start")
        params = {"chat_id": anna.id, "text": "я & +"}
        async with serve(telegram) as url, httpx.AsyncClient(trust_env=False) as http:
            base = f"{url}/bot{telegram.token}"
            await http.get(f"{base}/sendmessage", params=params)
            await http.post(f"{base}/sendMessage", data=params)
            await http.post(f"{base}/sendMessage", json=params)
            assert [message.text for message in anna.dm.messages[1:]] == ["я & +"] * 3
            await http.post(f"{base}/sendPhoto", data=params, files={"photo": picture()})
            assert anna.dm.last.photo.content == picture()
            broken = await http.post(f"{base}/sendMessage", json={**params, "reply_markup": "{"})
            assert broken.json()["error_code"] == broken.status_code == 400
            telegram.faults.append(once(Reset()))
            with pytest.raises(httpx.TransportError):
                await http.get(f"{base}/getMe")

    asyncio.run(scene())


def test_a_webhook_on_this_machine_gets_real_posts():
    async def scene():
        telegram, posts, app = Telegram(), asyncio.Queue(), web.Application()

        async def take(request):
            posts.put_nowait(await request.json())
            return web.Response()

        app.router.add_post("/", take)
        async with listen(app, 0) as hook, serve(telegram), asyncio.timeout(10):
            async with client(telegram) as bot:
                await bot.set_webhook(hook)
            anna = telegram.add_user("Anna")
            anna.say(anna.dm, "hello")
            assert (await posts.get())["message"]["text"] == "hello"

    asyncio.run(scene())
