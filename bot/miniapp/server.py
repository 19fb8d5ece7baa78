"""The Mini App's server: checks who asks and how much, and turns refusals into answers."""

import asyncio
import json
import logging
import re
from contextlib import suppress
from http import HTTPStatus

from aiohttp import web

from bot.framework.routing.context import Services
from bot.miniapp import limits
from bot.miniapp.api import ACTIONS, PageApi, encoded, page_key
from bot.miniapp.files import Files
from bot.miniapp.launch_data import LaunchData, Visitor
from bot.miniapp.presence import PagePresence
from bot.miniapp.refusals import PageRefusal, bad_request, no_seat
from bot.miniapp.snapshots import has_seat, words_for
from bot.miniapp.streams import Streams
from dealer.access import why_no_page
from games.kit.chat.text import plain
from games.kit.game import Json
from storage.database import StorageUnavailable
from storage.store import Store
from table.model import PersonId
from table.refusals import TableRefusal

log = logging.getLogger(__name__)

STREAM_LIFE = 600.0  # so that one whose page has vanished without a word does not stay for ever
TRIAL_SECONDS = 15
TABLE_ROUTE = re.compile(r"tables/([0-9]{1,18})(?:/([a-z]+))?")
OPEN_TO_WATCHERS = (("GET", None), ("GET", "moves"), ("POST", "reactions"))
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "require-trusted-types-for 'script'; "
        "frame-ancestors 'self' https://web.telegram.org https://*.telegram.org"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
PRIVATE = {**HEADERS, "Cache-Control": "no-store"}
STREAMED = {**PRIVATE, "Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}


class MiniApp:
    def __init__(
        self, token: str, services: Services, store: Store, presence: PagePresence, streams: Streams
    ) -> None:
        self._launch_data = LaunchData(token)
        self._bot_info = services.bot_info
        self._wall = services.dealer.wall
        self._marks = services.dealer.marks
        self._store = store
        self._presence = presence
        self._streams = streams
        self._files = Files(services.bot_info.locales, services.bot_info.username)
        self._api = PageApi(services, store, presence, streams)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as parts:
            parts.create_task(self._streams.run())
            parts.create_task(self._presence.keep_saving())

    async def handle(self, request: web.Request) -> web.StreamResponse:
        """Any request for /app or below it."""
        first, _, rest = request.path.removeprefix("/app/").partition("/")
        if first == "api":
            return await self._guarded(request, rest)
        if request.path == "/app":
            moved = str(request.rel_url.with_path("app/", keep_query=True)).lstrip("/")
            response = web.Response(status=HTTPStatus.FOUND, headers={"Location": moved})
        elif request.path == "/app/":
            response = self._files.index(request)
        else:
            version, _, name = rest.partition("/")
            response = self._files.static(request, version, name if first == "static" else "")
        response.headers.update(HEADERS)
        return response

    async def _guarded(self, request: web.Request, route: str) -> web.StreamResponse:
        visitor = self._launch_data.visitor(request.headers.get("Authorization", ""), self._wall())
        try:
            if visitor is None:
                raise PageRefusal(HTTPStatus.UNAUTHORIZED, "app-open-again")
            self._api.limits.admit(visitor.id)
            return await self._route(request, visitor, route)
        except PageRefusal as no:
            refusal = no
        except TableRefusal as no:
            refusal = PageRefusal.of(no)
        except StorageUnavailable:
            refusal = limits.too_busy()
        except Exception:
            log.exception("a page's request failed")
            refusal = PageRefusal(HTTPStatus.INTERNAL_SERVER_ERROR, "apology")
        return await self._refuse(visitor, refusal)

    async def _route(
        self, request: web.Request, visitor: Visitor, route: str
    ) -> web.StreamResponse:
        api, method = self._api, request.method
        if (method, route, visitor.id) == ("POST", "trial", self._bot_info.bot_id):
            return await _trial_stream(request)
        found = TABLE_ROUTE.fullmatch(route)
        async with self._store.reading() as tx:
            why = await why_no_page(self._marks, tx, visitor.id, int(found[1]) if found else None)
        if why:
            raise PageRefusal(HTTPStatus.FORBIDDEN, f"refused-{why}")
        if (method, route) == ("GET", "tables"):
            async with api.limits.working(visitor.id):
                return _answer(await api.tables(visitor))
        if not found:
            raise no_seat()
        table_id, part = int(found[1]), found[2]
        if part == "events" and method in ("GET", "POST"):  # some tunnels hold back a GET's stream
            return await self._stream(request, visitor, table_id)
        body = await _body(request) if method == "POST" else {}
        viewer: PersonId | None = visitor.id
        if (method, part) in OPEN_TO_WATCHERS:
            viewer = await api.viewer(visitor.id, table_id)
        async with api.limits.working(visitor.id):
            match method, part:
                case "GET", None:
                    return _answer(await api.table(visitor, viewer, table_id))
                case "GET", "moves":
                    return _answer(await api.moves(visitor, table_id))
                case "POST", "seen":
                    return _answer(await api.seen(visitor, table_id, body))
                case "POST", "reactions":
                    return _answer(await api.react(visitor, viewer is None, table_id, body))
                case "POST", _ if part in ACTIONS:
                    table = await api.carry_out(part, table_id, visitor.id, body)
                    return _answer({"table": table.id, "turn": str(table.turn.id)})
        raise PageRefusal(HTTPStatus.NOT_FOUND, "app-bad-request", "there is no such route")

    async def _stream(
        self, request: web.Request, visitor: Visitor, table_id: int
    ) -> web.StreamResponse:
        def connected() -> bool:
            return request.transport is not None and not request.transport.is_closing()

        seated = await self._api.viewer(visitor.id, table_id)
        watcher = "" if seated else self._marks.of_watcher(visitor.id)
        key = page_key(visitor, table_id, request.query.get("page"))
        self._api.limits.spend(limits.REPLAYS, visitor.id)
        response = web.StreamResponse(headers=STREAMED)
        life = min(STREAM_LIFE, visitor.expires_at - self._wall())
        with self._streams.open(key, connected, life, watcher) as stream:
            try:
                with suppress(ConnectionError):
                    async for events in self._api.events(visitor, stream):
                        await response.prepare(request)
                        await response.write(events)
            except Exception:
                if not response.prepared:
                    raise
                log.exception("table=%d: a page's stream failed", table_id)
            table = stream.table.known
            plays = seated or (table and has_seat(table, visitor.id))
            if plays and not connected() and self._streams.find(key) is stream:
                self._presence.closed(key)
        return response

    async def _refuse(self, visitor: Visitor | None, refusal: PageRefusal) -> web.Response:
        words = self._bot_info.locales[visitor.language_code if visitor else None]
        overloaded = refusal.status == HTTPStatus.TOO_MANY_REQUESTS or refusal.status >= 500
        if visitor and not overloaded:  # when overloaded, don't query the database for a language
            with suppress(StorageUnavailable):
                async with self._store.reading() as tx:
                    words = await words_for(tx, self._bot_info, visitor)
        answer = {
            "error": refusal.cause or refusal.key.removeprefix("app-").removeprefix("refused-"),
            "message": plain(words(refusal.key, **refusal.facts)),
        }
        response = _answer(answer, refusal.status)
        if overloaded:
            response.headers["Retry-After"] = "2"
        elif refusal.status == HTTPStatus.UNAUTHORIZED:
            response.headers["WWW-Authenticate"] = "tma"
        return response


async def _trial_stream(request: web.Request) -> web.StreamResponse:
    """For `doctor`: a proxy must pass its first bytes on long before it ends."""
    response = web.StreamResponse(headers=STREAMED)
    with suppress(ConnectionError):
        await response.prepare(request)
        for _ in range(TRIAL_SECONDS):
            await response.write(b":\n\n")
            await asyncio.sleep(1)
    return response


def _answer(answer: Json, status: int = HTTPStatus.OK) -> web.Response:
    body = encoded(answer)
    return web.Response(status=status, body=body, content_type="application/json", headers=PRIVATE)


async def _body(request: web.Request) -> Json:
    try:
        body = json.loads(await request.clone(client_max_size=limits.LARGEST_BODY).read())
    except web.HTTPRequestEntityTooLarge:
        cause = f"the body must be under {limits.LARGEST_BODY} bytes"
        raise PageRefusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "app-bad-request", cause) from None
    except (ValueError, RecursionError, web.RequestPayloadError, ConnectionError):
        body = None
    if not isinstance(body, dict):
        raise bad_request("the body must be a JSON object")
    return body
