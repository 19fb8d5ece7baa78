"""Keeps other sites away from the page, and the page away from other sites."""

from aiohttp import web
from aiohttp.typedefs import Handler

OWN_HOSTS = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    # Any port will do, since a tunnel may change it; a foreign name means DNS rebinding.
    if host.partition(":")[0] not in OWN_HOSTS:
        raise web.HTTPForbidden(text="The playground answers only as 127.0.0.1 or localhost.")
    own_origin = request.headers.get("Origin") in (None, f"http://{host}")
    own_site = request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
    # A link from elsewhere may open the page itself.
    if not own_origin or not (own_site or request.path == "/"):
        raise web.HTTPForbidden(text="The playground answers only its own page.")
    if request.method == "POST" and request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send JSON.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
