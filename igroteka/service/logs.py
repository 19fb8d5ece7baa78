"""The log: one line an event on standard error, with no secret in it."""

import logging
import re
import sys
import threading
import time
from urllib.parse import quote, unquote

from igroteka.config.secrets import HIDDEN
from igroteka.config.settings import Settings

SHORT_KEY = 8  # a shorter one is no real token's, and may turn up inside plain words
# These log every request, with the token in its address and cards in its body.
LIBRARIES = ("httpx", "httpcore", "telegram", "aiohttp", "aiosqlite", "asyncpg", "asyncio", "PIL")
PASSWORD = re.compile(r"://[^:/]*:(.+)@|[?&](?:ssl)?password=([^&]+)")


def one_line(text: str, settings: Settings) -> str:
    """The text without the settings' secrets, and with whatever is not printable escaped."""
    secrets = _secrets_of(settings)
    forms = {form for s in secrets for form in (s, unquote(s), quote(s, safe=""), repr(s)[1:-1])}
    for form in sorted(forms, key=len, reverse=True):
        text = text.replace(form, HIDDEN)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _secrets_of(settings: Settings) -> list[str]:
    urls = (settings.database_url, settings.proxy, settings.api_url, settings.webhook_url)
    passwords = [found[1] or found[2] for url in urls for found in PASSWORD.finditer(url or "")]
    # The digits before a token's colon are the bot's id, which is public.
    key = settings.token.rpartition(":")[2]
    if len(key) < SHORT_KEY:
        key = settings.token
    return [secret for secret in (key, settings.webhook_secret, *passwords) if secret]


class OneLine(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__(datefmt="%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        # Only the message is masked: stars in a logger's well-known name would betray a password.
        heading = f"{self.formatTime(record, self.datefmt)} {record.levelname} {record.name}"
        return f"{heading}: {one_line(super().format(record), self._settings)}"


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(settings))
    handler.addFilter(lambda record: not _is_abandoned_connection(record))
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    for name in LIBRARIES:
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
