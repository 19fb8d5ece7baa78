"""The log: one line an event on standard error, with no secret in it."""

import logging
import re
import sys
import threading
import time
from collections.abc import Iterable
from urllib.parse import quote, unquote

from igroteka.config.secrets import HIDDEN
from igroteka.config.settings import Settings

SHORT_KEY = 8  # a shorter one is no real token's, and may turn up inside plain words
# These tell of every request, with the token in its address and cards in its body.
TALKATIVE = ("httpx", "httpcore", "telegram", "aiohttp", "aiosqlite", "asyncpg", "asyncio", "PIL")
PASSWORD = re.compile(r"://[^:/]*:(.+)@|[?&](?:ssl)?password=([^&]+)")


def secrets_of(settings: Settings) -> list[str]:
    urls = (settings.database_url, settings.proxy, settings.api_url, settings.webhook_url)
    passwords = [found[1] or found[2] for url in urls for found in PASSWORD.finditer(url or "")]
    # The digits before a token's colon are the bot's id, which is public.
    key = settings.token.rpartition(":")[2]
    if len(key) < SHORT_KEY:
        key = settings.token
    return [secret for secret in (key, settings.webhook_secret, *passwords) if secret]


def one_line(text: str, secrets: Iterable[str] = ()) -> str:
    forms = {form for s in secrets for form in (s, unquote(s), quote(s, safe=""), repr(s)[1:-1])}
    for form in sorted(forms, key=len, reverse=True):
        text = text.replace(form, HIDDEN)
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class OneLine(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__(datefmt="%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        # The heading is not masked: a password that matched a logger's name could be guessed from
        # the gap.
        heading = f"{self.formatTime(record, self.datefmt)} {record.levelname} {record.name}"
        return f"{heading}: {one_line(super().format(record), self._secrets)}"


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(secrets_of(settings)))
    handler.addFilter(lambda record: not _is_abandoned_connection(record))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for name in TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.root.level))

    # Python would print each of these by itself, past the formatter.
    logging.raiseExceptions = False
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: _log_stray(failure.exc_value)
    sys.unraisablehook = lambda failure: _log_stray(failure.exc_value)


def _is_abandoned_connection(record: logging.LogRecord) -> bool:
    """asyncpg leaves a failed future behind when we give up a connection that is half made."""
    return (
        record.name == "asyncio"
        and str(record.msg).startswith("Future exception was never retrieved")
        and isinstance(record.exc_info and record.exc_info[1], ConnectionError)
    )


def _log_stray(error: BaseException | None) -> None:
    logging.getLogger(__name__).error("an error that nothing caught", exc_info=error)
