"""How the library's requests travel to Telegram, and what counts as Telegram's answer."""

import asyncio
import json
import logging
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.framework.metrics import Metrics
from games.kit.game import Json

log = logging.getLogger(__name__)

CONNECTIONS = 256
TIMEOUT = 10.0
SOCKS_PORT = 1080
SLOW = 5.0  # seconds after which a call is worth a line in the log
# Telegram echoes each message that we write, and the library would build objects for all of it.
READ_OF_A_SENT_MESSAGE = ("message_id", "date", "chat", "ephemeral_message_id", "receiver_user")
EDITED = b'{"ok":true,"result":true}'  # the other answer that the Bot API documents for an edit

MakeSession = Callable[[], aiohttp.ClientSession]


def open_session(url: str, proxy: str | None) -> aiohttp.ClientSession:
    """Through the given proxy, or else the system's, if it has one for this address."""
    proxy = proxy or _system_proxy(url)
    via = urlsplit(proxy or "")
    # The certificates that the library trusts: certifi's, or those in SSL_CERT_FILE.
    trust = httpx.create_ssl_context() if "https" in (urlsplit(url).scheme, via.scheme) else True
    connector: aiohttp.BaseConnector
    if via.scheme.startswith("socks5"):
        # The proxy looks the name up: where Telegram is blocked, its name often is too.
        connector = ProxyConnector(
            host=via.hostname or "",
            port=via.port or SOCKS_PORT,
            username=via.username and unquote(via.username),
            password=via.password and unquote(via.password),
            rdns=True,
            limit=CONNECTIONS,
            ssl=trust,
        )
        proxy = None
    else:
        connector = aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trust)
    return aiohttp.ClientSession(
        connector=connector, proxy=proxy, cookie_jar=aiohttp.DummyCookieJar()
    )


class BotRequest(BaseRequest):
    """By aiohttp, which also serves our port, and takes a fraction of httpx's CPU time."""

    def __init__(self, session: aiohttp.ClientSession, metrics: Metrics) -> None:
        self._session = session
        self._metrics = metrics

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """Connections are made when they are needed."""

    async def shutdown(self) -> None:
        await self._session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> Json:
        answer = BaseRequest.parse_json_payload(payload)
        result = answer.get("result")
        if isinstance(result, dict) and "message_id" in result:
            answer["result"] = {key: result[key] for key in READ_OF_A_SENT_MESSAGE if key in result}
        return answer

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
        timeout = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        now = asyncio.get_running_loop().time
        name, status, began_at = url.rpartition("/")[2], 0, now()
        try:
            status, body = await self._exchange(url, request_data or RequestData(), timeout)
        finally:
            self._count(name, status, now() - began_at)
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # the library would have it tried again
            raise BadRequest("Request Entity Too Large")
        if not _is_telegrams(body):
            # The library would take a gateway's 400 or 403 for Telegram's refusal, and would log
            # the page, which may quote the URL and so the token.
            raise NetworkError(f"HTTP {status} from something that is not the Bot API")
        if status == HTTPStatus.OK and name.startswith("edit"):
            return status, EDITED
        return status, body

    async def _exchange(self, url: str, data: RequestData, seconds: float) -> tuple[int, bytes]:
        body: aiohttp.FormData | aiohttp.JsonPayload
        if data.contains_files:
            body = aiohttp.FormData(data.json_parameters)
            for name, (filename, content, kind) in data.multipart_data.items():
                body.add_field(name, content, content_type=kind, filename=filename)
        else:
            body = aiohttp.JsonPayload(data.parameters)
        timeout = aiohttp.ClientTimeout(seconds, sock_connect=TIMEOUT)
        try:
            async with self._session.post(
                url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except (aiohttp.ClientConnectorError, ProxyConnectionError, ProxyError) as error:
            raise NetworkError(str(error)) from None
        except aiohttp.ClientHttpProxyError as error:
            raise NetworkError(f"the proxy answered {error.status}") from None
        except aiohttp.ClientError as error:  # the text of these may quote the URL
            raise NetworkError(type(error).__name__) from None

    def _count(self, method: str, status: int, seconds: float) -> None:
        self._metrics.requests.labels(method, status).inc()
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            self._metrics.floods.inc()
        if method != "getUpdates":
            self._metrics.api_seconds.observe(seconds)
            if status and seconds > SLOW:
                log.warning("Telegram took %.1f s to answer %s", seconds, method)


def _system_proxy(url: str) -> str | None:
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.hostname or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _is_telegrams(body: bytes) -> bool:
    if body.startswith(b'{"ok":') and body.endswith(b"}"):  # nearly always, and saves parsing twice
        return True
    try:
        answer = json.loads(body)
    except ValueError:
        return False
    return isinstance(answer, dict) and "ok" in answer
