"""What somebody with no secret and no launch data gets from the bot's port."""

import asyncio
import gzip

import aiohttp
import pytest
from aiohttp import http_parser

from bot.framework.errors import FatalError
from igroteka.service.server import Server
from tests.igroteka.listening import ListeningEvening
from tests.support.evening import Evening
from tests.support.pages import APP_URL

ROUTES = [
    ("POST", "/app/api/tables/1/moves"),
    ("POST", "/telegram"),
    *(("GET", path) for path in ("/app/", "/app/api/tables", "/healthz", "/metrics")),
    ("PUT", "/nowhere"),
]
PROXIES = [
    {"Forwarded": "for=192.0.2.1"},
    {"X-Forwarded-For": "192.0.2.1"},
    {"x-forwarded-proto": "https"},
    {"X-Real-IP": "192.0.2.1"},
    {"CF-Connecting-IP": "192.0.2.1"},
    {"Via": "1.1 Caddy"},
]


def open_evening(database):
    return ListeningEvening(database, webhook=True, app_url=APP_URL, validate=False)


async def test_a_compressed_body_is_refused_on_every_route_and_never_inflated(
    database, monkeypatch
):
    inflated, feed = [], http_parser.DeflateBuffer.feed_data
    monkeypatch.setattr(
        http_parser.DeflateBuffer, "feed_data", lambda *given: inflated.append(1) or feed(*given)
    )
    bomb = {"data": gzip.compress(bytes(2**22)), "headers": {"Content-Encoding": "gzip"}}
    async with open_evening(database) as evening:
        await evening.settle()
        for method, path in ROUTES:
            status, text = await evening.request(method, path, **bomb)
            assert (status, "Content-Encoding" in text) == (415, True), path
        await evening.settle()
        assert not inflated


async def test_a_forwarded_request_gets_no_metrics_and_only_the_status_of_health(database):
    async with open_evening(database) as evening:
        await evening.settle()
        for headers in PROXIES:
            assert await evening.request("GET", "/metrics", headers=headers) == (404, "")
            assert await evening.request("GET", "/healthz", headers=headers) == (200, "")
        async with (
            aiohttp.ClientSession(version=aiohttp.HttpVersion10) as bare_nginx,
            bare_nginx.get(f"{evening.url}/metrics") as response,
        ):
            assert response.status == 404
        assert (await evening.metrics())["igroteka_leader"] == 1
        with evening.full_disk():
            await evening.wait(180)
            assert await evening.request("GET", "/healthz", headers=PROXIES[0]) == (503, "")
            assert (await evening.health())[1]


async def test_health_asked_for_by_a_crowd_is_checked_once(database, monkeypatch):
    checks = []

    async def slow_check(_):
        checks.append(1)
        await asyncio.sleep(1)
        return []

    monkeypatch.setattr("igroteka.service.health.Health.problems", slow_check)
    async with open_evening(database) as evening:
        await evening.settle()
        answers = await asyncio.gather(*(evening.health() for _ in range(20)))
        assert (set(answers), len(checks)) == ({(200, "ok\n")}, 1)


@pytest.mark.parametrize("public", [{"app_url": APP_URL}, {"webhook_url": APP_URL}])
async def test_with_no_address_set_the_bot_listens_on_loopback_only(database, monkeypatch, public):
    def note_the_address(server, host, port, grace):
        raise FatalError(f"{host}:{port}")

    monkeypatch.setattr(Server, "listening", note_the_address)
    with pytest.raises(FatalError, match=r"^127\.0\.0\.1:8080$"):
        async with Evening(database, validate=False, **public) as evening:
            await evening.settle()
