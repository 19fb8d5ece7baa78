"""How the library's requests travel to Telegram, and what counts as Telegram's answer."""

import json
from http import HTTPStatus
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.request import BaseRequest, HTTPXRequest, RequestData

from bot.metrics import Metrics

CONNECTIONS = 128
TIMEOUT = 10.0
UPLOAD_TIMEOUT = 30.0


class BotRequest(BaseRequest):
    """By aiohttp, which takes a fraction of httpx's CPU time, unless there is a proxy to pass."""

    def __init__(
        self,
        url: str,
        proxy: str | None,
        transport: httpx.AsyncBaseTransport | None,
        metrics: Metrics,
    ) -> None:
        self._metrics = metrics
        self._client: _AiohttpClient | _HttpxClient
        if proxy or transport or _has_system_proxy(url):
            self._client = _HttpxClient(proxy, transport)
        else:
            self._client = _AiohttpClient(secure=url.startswith("https:"))

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """Connections are made when they are needed."""

    async def shutdown(self) -> None:
        await self._client.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        patience = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        status = 0
        try:
            status, body = await self._client.post(url, request_data or RequestData(), patience)
        finally:
            self._metrics.requests.labels(url.rpartition("/")[2], status).inc()
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            self._metrics.floods.inc()
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # the library would have it tried again
            raise BadRequest("Request Entity Too Large")
        if not _is_telegrams(body):
            # The library would take a gateway's 400 or 403 for Telegram's refusal, and would log
            # the page, which may quote the URL and so the token.
            raise NetworkError(f"HTTP {status} from something that is not the Bot API")
        return status, body


class _AiohttpClient:
    def __init__(self, secure: bool) -> None:
        # The same certificates are trusted either way.
        trust = httpx.create_ssl_context() if secure else True
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def post(self, url: str, data: RequestData, patience: float) -> tuple[int, bytes]:
        body: aiohttp.FormData | aiohttp.JsonPayload
        if data.contains_files:
            body, patience = aiohttp.FormData(data.json_parameters), UPLOAD_TIMEOUT
            for name, (filename, content, kind) in data.multipart_data.items():
                body.add_field(name, content, content_type=kind, filename=filename)
        else:
            body = aiohttp.JsonPayload(data.parameters)
        timeout = aiohttp.ClientTimeout(patience)
        try:
            async with self._session.post(
                url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # The others' texts may quote the URL.
            told = isinstance(error, aiohttp.ClientConnectorError)
            raise NetworkError(str(error) if told else type(error).__name__) from None

    async def close(self) -> None:
        await self._session.close()


class _HttpxClient:
    def __init__(self, proxy: str | None, transport: httpx.AsyncBaseTransport | None) -> None:
        self._request = HTTPXRequest(
            connection_pool_size=CONNECTIONS,
            connect_timeout=TIMEOUT,
            write_timeout=TIMEOUT,
            pool_timeout=TIMEOUT,
            media_write_timeout=UPLOAD_TIMEOUT,
            proxy=proxy,
            httpx_kwargs={"transport": transport} if transport else None,
        )

    async def post(self, url: str, data: RequestData, patience: float) -> tuple[int, bytes]:
        return await self._request.do_request(url, "POST", data, read_timeout=patience)

    async def close(self) -> None:
        await self._request.shutdown()


def _has_system_proxy(url: str) -> bool:
    parts = urlsplit(url)
    named = getproxies().keys() & {parts.scheme, "all"}
    return bool(named) and not proxy_bypass(parts.hostname or "")


def _is_telegrams(body: bytes) -> bool:
    if body.startswith(b'{"ok":') and body.endswith(b"}"):  # nearly always, and saves parsing twice
        return True
    try:
        answer = json.loads(body)
    except ValueError:
        return False
    return isinstance(answer, dict) and "ok" in answer
