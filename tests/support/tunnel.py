"""A proxy that holds back an answer until it ends, as a quick tunnel does for a GET."""

from aiohttp import web

from playground.page.proxy import SESSION, add_proxy
from playground.server import listen


def tunnel_to(origin, holds="GET"):
    """An async context manager, which gives the tunnel's own address."""

    async def hold_back(request):
        headers = {"Authorization": request.headers.get("Authorization", "")}
        asking = app[SESSION].request(
            holds, f"{origin}{request.rel_url}", headers=headers | {"Accept-Encoding": "identity"}
        )
        async with asking as answer:
            kept = {k: v for k, v in answer.headers.items() if k != "Transfer-Encoding"}
            return web.Response(status=answer.status, headers=kept, body=await answer.read())

    app = web.Application()
    app.router.add_route(holds, "/app/{path:.*}", hold_back)
    add_proxy(app, origin)
    return listen(app, 0)
