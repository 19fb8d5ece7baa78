import pytest
from aiohttp import web
from telegram import User

from bot.miniapp.diagnostics import check_address, check_main_app
from playground.server import listen
from tests.bot.miniapp.kit import AppEvening
from tests.support.pages import with_app
from tests.support.tunnel import tunnel_to


async def test_the_address_must_lead_to_the_page_and_its_routes(database):
    async with AppEvening(database) as evening:
        await evening.settle()
        origin = "http://{}:{}".format(*evening.settings.listen)
        assert (await check_address(f"{origin}/app/")).remedy is None
        assert "answers 405" in (await check_address(f"{origin}/")).text
    nobody = "http://{}:{}/app/".format(*with_app()["listen"])
    assert "out of reach" in (await check_address(nobody)).text


@pytest.mark.parametrize(
    ("headers", "fault"),
    [
        ({}, "does not lead to Igroteka"),
        (
            {"WWW-Authenticate": "tma", "Content-Security-Policy": "frame-ancestors 'self'"},
            "policy",
        ),
    ],
)
async def test_another_site_or_a_meddling_proxy_is_named(headers, fault):
    async def answer(request):
        return web.Response(headers=headers)

    site = web.Application()
    site.router.add_get("/{path:.*}", answer)
    async with listen(site, 0) as url:
        finding = await check_address(f"{url}/app/")
    assert fault in finding.text and finding.remedy


@pytest.mark.parametrize(("holds", "text"), [("GET", "leads to the bot"), ("POST", "holds back")])
async def test_the_stream_is_tried_as_the_page_opens_it(database, holds, text):
    async with AppEvening(database) as evening:
        origin, token = "http://{}:{}".format(*evening.settings.listen), evening.telegram.token
        async with tunnel_to(origin, holds) as url:
            assert text in (await check_address(f"{url}/app/", token)).text
            await evening.wait(20)
        assert "401" in (await check_address(f"{origin}/app/", "1:another-bot")).text


async def test_a_redirect_to_another_origin_is_refused(database):
    async with AppEvening(database) as evening:
        origin = "http://{}:{}".format(*evening.settings.listen)

        async def redirect(request):
            raise web.HTTPFound(origin + request.path)

        site = web.Application()
        site.router.add_get("/{path:.*}", redirect)
        async with listen(site, 0) as url:
            finding = await check_address(f"{url}/app/")
    assert f"redirects to {origin}" in finding.text and finding.remedy


@pytest.mark.parametrize("has_one", [True, False])
def test_it_says_how_to_get_a_main_mini_app_and_needs_none(has_one):
    me = User(1, "Igroteka", True, username="our_bot", has_main_web_app=has_one)
    finding = check_main_app(me, "https://games.example/app/")
    assert finding.remedy is None and ("@BotFather" in finding.text) != has_one
