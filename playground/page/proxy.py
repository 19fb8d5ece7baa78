"""Passes /app/ on to the bot, as an operator's proxy would, so that one port is all it takes."""

from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import ClientError, ClientSession, ClientTimeout, TCPConnector, web

ASKING = ("Authorization", "Content-Type", "Accept-Encoding")
OF_ONE_CONNECTION = ("connection", "transfer-encoding")
SESSION = web.AppKey("session", ClientSession)


def add_proxy(app: web.Application, bot_url: str) -> None:
    async def session(app: web.Application) -> AsyncIterator[None]:
        async with ClientSession(
            connector=TCPConnector(limit=0), timeout=ClientTimeout(), auto_decompress=False
        ) as app[SESSION]:
            yield

    async def pass_on(request: web.Request) -> web.StreamResponse:
        headers = {name: request.headers.get(name, "") for name in ASKING}
        try:
            answer = await app[SESSION].request(
                request.method,
                f"{bot_url}{request.rel_url}",
                headers=headers,
                data=await request.read() or None,
                allow_redirects=False,
            )
        except ClientError:
            raise web.HTTPBadGateway(text="The bot does not answer.") from None
        async with answer:
            kept = {k: v for k, v in answer.headers.items() if k.lower() not in OF_ONE_CONNECTION}
            response = web.StreamResponse(status=answer.status, headers=kept)
            with suppress(ClientError, ConnectionError):
                await response.prepare(request)
                async for part in answer.content.iter_any():
                    await response.write(part)
        return response

    app.cleanup_ctx.append(session)
    app.router.add_route("*", "/app/{path:.*}", pass_on)
