import pytest
from aiohttp import web

from bot.miniapp.diagnostics import check_address
from playground.server import listen
from tests.bot.miniapp.kit import AppEvening
from tests.support.pages import with_app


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
