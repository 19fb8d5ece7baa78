"""The page's addresses: its files, a stream of snapshots, uploads, and the visitor's actions."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from playground.errors import Impossible, Json
from playground.page.actions import MAX_GROUPS, MAX_PEOPLE, Actions
from playground.page.changes import Changes
from playground.page.guard import add_headers, refuse_strangers
from playground.page.proxy import add_proxy
from playground.page.snapshot import snapshot
from playground.telegram import Telegram

STATIC = Path(__file__).parent / "static"
# Named here because the system's own table may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
GATHER_SECONDS = 0.02  # changes this close together make one snapshot


def make_app(telegram: Telegram, bot_url: str) -> web.Application:
    changes = Changes()
    telegram.watchers.append(changes.announce)
    telegram.updates.watchers.append(changes.announce)
    actions = Actions(telegram, changes)
    # Tells this run from the last, whose ids an open page or a cache may still hold.
    run = secrets.token_hex(4)

    app = web.Application(middlewares=[refuse_strangers])
    app.on_response_prepare.append(add_headers)
    for path in STATIC.iterdir():
        if path.suffix in TYPES:
            address = "/" if path.name == "index.html" else f"/{path.name}"
            app.router.add_get(address, partial(_static, path.read_bytes(), TYPES[path.suffix]))
    app.router.add_get("/events", partial(_events, telegram, changes, run))
    app.router.add_get(f"/files/{run}/{{id}}", partial(_file, telegram))
    for action in (
        actions.say,
        actions.tap,
        actions.open_link,
        actions.launch_app,
        actions.set_admin,
        actions.set_language,
        actions.add_person,
        actions.add_group,
    ):
        app.router.add_post(f"/do/{action.__name__}", partial(_act, action, changes))
    add_proxy(app, bot_url)
    return app


async def _static(content: bytes, content_type: str, request: web.Request) -> web.Response:
    return web.Response(body=content, content_type=content_type, charset="utf-8")


async def _events(
    telegram: Telegram, changes: Changes, run: str, request: web.Request
) -> web.StreamResponse:
    stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await stream.prepare(request)
    constants = {"run": run, "most": {"people": MAX_PEOPLE, "groups": MAX_GROUPS}}
    shown = ""
    with contextlib.suppress(ConnectionError):
        while True:
            change = changes.upcoming()
            current = json.dumps({**snapshot(telegram), **constants})
            if current != shown:
                shown = current
                await stream.write(f"retry: 1000\ndata: {current}\n\n".encode())
            await change.wait()
            await asyncio.sleep(GATHER_SECONDS)
    return stream


async def _file(telegram: Telegram, request: web.Request) -> web.Response:
    file = telegram.files.get(request.match_info["id"])
    if file is None or not file.content:
        raise web.HTTPNotFound(text="There is no such file.")
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    if file.kind == "photo":
        return web.Response(body=file.content, content_type=file.mime_type, headers=headers)
    # A document is saved, never shown: it might be a page with scripts of its own.
    headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    return web.Response(body=file.content, headers=headers)


async def _act(
    action: Callable[[Json], Awaitable[Json]], changes: Changes, request: web.Request
) -> web.Response:
    try:
        body = json.loads(await request.read())
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise web.HTTPBadRequest(text="The body must be a JSON object.")
    try:
        answer = await action(body)
    except Impossible as error:
        raise web.HTTPBadRequest(text=str(error)) from None
    changes.announce()
    return web.json_response(answer)
