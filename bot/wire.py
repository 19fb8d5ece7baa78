"""How requests travel to Telegram, and what counts as its answer."""

import json
from typing import Any

import httpx
from telegram.error import BadRequest, NetworkError
from telegram.request import HTTPXRequest

from bot.metrics import Metrics

CONNECTIONS = 128
TIMEOUT = 10.0


class Wire(HTTPXRequest):
    def __init__(
        self, proxy: str | None, transport: httpx.AsyncBaseTransport | None, metrics: Metrics
    ) -> None:
        super().__init__(
            connection_pool_size=CONNECTIONS,
            connect_timeout=TIMEOUT,
            read_timeout=TIMEOUT,
            write_timeout=TIMEOUT,
            pool_timeout=TIMEOUT,
            proxy=proxy,
            httpx_kwargs={"transport": transport} if transport else None,
        )
        self._metrics = metrics

    async def do_request(self, url: str, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        status = 0
        try:
            status, body = await super().do_request(url, *args, **kwargs)
        finally:
            self._metrics.requests.labels(url.rpartition("/")[2], status).inc()
        if status == httpx.codes.TOO_MANY_REQUESTS:
            self._metrics.floods.inc()
        if not _is_telegrams(body):
            # The library would take a proxy's 400 or 403 for Telegram's refusal, and would log
            # the page, which may quote the URL and so the token.
            raise NetworkError(f"HTTP {status} from something that is not the Bot API")
        if status == httpx.codes.REQUEST_ENTITY_TOO_LARGE:  # to the library, worth another try
            raise BadRequest("Request Entity Too Large")
        return status, body


def _is_telegrams(body: bytes) -> bool:
    if body.startswith(b'{"ok":') and body.endswith(b"}"):  # nearly always, and saves parsing twice
        return True
    try:
        answer = json.loads(body)
    except ValueError:
        return False
    return isinstance(answer, dict) and "ok" in answer
