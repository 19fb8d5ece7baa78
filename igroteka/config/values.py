"""Reads the text of each kind of setting. An error never repeats the text: it may be a secret."""

import os
import re
import unicodedata
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo, available_timezones

QUOTES = ("''", '""', "``", "“”", "‘’", "«»", "<>")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")
LOWEST_RATE = 0.01
LONGEST_PACE = 60
LONGEST_TURN = 7 * 24 * 3600  # after which a silent table is closed anyway


class BadValue(Exception):
    """The text completes a sentence that begins with the setting's name."""


def bare(text: str) -> str:
    """Without the quotes, spaces and invisible marks that come along when text is pasted."""
    text = "".join(char for char in text if unicodedata.category(char) != "Cf").strip()
    while len(text) > 1 and text[0] + text[-1] in QUOTES:
        text = text[1:-1].strip()
    return text


def token(text: str) -> str:
    squeezed = "".join(text.split()).strip("".join(QUOTES))
    if found := re.fullmatch(r"(?i:bot)?([0-9]+:[A-Za-z0-9_-]+)", squeezed):
        return found[1]
    raise BadValue(
        "is not a token: copy it whole from @BotFather. It is digits, a colon and about 35 letters"
    )


def bot_id(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,18}", text):
        return int(text)
    raise BadValue("must be the new bot's id: the digits before the colon in its token")


def api_url(text: str) -> str:
    example = "must be the address of a Bot API server, such as http://127.0.0.1:8081"
    url = _url(text, ("http", "https"), example)
    if url.query or url.fragment or re.search(r"/bot([0-9]+:.*)?/?$", url.path):
        raise BadValue(f"{example}, with no /bot and no token after it")
    return url.geturl().rstrip("/")


def proxy(text: str) -> str:
    example = "must look like http://host:3128 or socks5://user:password@host:1080"
    url = _url(text, PROXY_SCHEMES, example)
    if url.path.strip("/") or url.query or url.fragment:
        raise BadValue(example)
    return url.geturl()


def webhook_url(text: str) -> str:
    # Plain HTTP is for a Bot API server of one's own.
    example = "must be the bot's public address, such as https://example.org/telegram"
    return _url(text, ("https", "http"), example).geturl()


def app_url(text: str) -> str:
    """With a slash at its end, since the page finds its files and the bot from there."""
    example = "must be the public HTTPS address of /app/, such as https://example.org/app/"
    url = _url(text, ("https", "http"), example)
    if url.scheme == "http" and url.hostname not in ("127.0.0.1", "localhost"):
        raise BadValue(f"{example}: Telegram opens no other")
    if url.query or url.fragment or "@" in url.netloc:
        raise BadValue(example)
    return url.geturl().rstrip("/") + "/"


def database_url(text: str) -> str:
    if found := re.fullmatch(r"sqlite:///(.+)|postgres(?:ql)?://.*", text):
        if found[1]:
            _check_file_name(found[1])
        return text
    raise BadValue(
        "must look like sqlite:///relative.db, sqlite:////absolute/path.db "
        "or postgresql://user:password@host/name"
    )


def webhook_secret(text: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9_-]{1,256}", text):
        return text
    raise BadValue("may hold only Latin letters, digits, _ and -, at most 256 of them")


def address(text: str) -> tuple[str, int]:
    """A port alone means this machine only, and `:port` every interface."""
    found = re.fullmatch(r"(?:(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]*):)?([0-9]{1,5})", text)
    if not found or not 0 < int(found[2]) < 2**16:
        raise BadValue("must be host:port, such as 127.0.0.1:8080, with a port from 1 to 65535")
    host = "127.0.0.1" if found[1] is None else found[1].strip("[]") or "0.0.0.0"
    try:
        host.encode("idna")  # as the resolver will
    except UnicodeError:
        raise BadValue("has a mistyped host: write it as in 127.0.0.1:8080") from None
    return host, int(found[2])


def rate(text: str) -> float:
    value = _number(text)
    if value is None or 0 < value < LOWEST_RATE:
        raise BadValue(f"must be a number of messages, {LOWEST_RATE} or more, or 0 for no limit")
    return value


def pace(text: str) -> float:
    value = _number(text)
    if value is None or value > LONGEST_PACE:
        raise BadValue(f"must be a number of seconds from 0 to {LONGEST_PACE}, such as 1.5")
    return value


def turn_seconds(text: str) -> int:
    value = _number(text)
    if value is None or value > LONGEST_TURN or not value.is_integer():
        raise BadValue(f"must be a whole number of seconds up to {LONGEST_TURN}, or 0 for no clock")
    return int(value)


def backup_days(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,4}", text):
        return int(text)
    raise BadValue("must be a whole number of days, such as 7, or 0 for no daily backups")


def timezone(text: str) -> ZoneInfo:
    names = {name.lower(): name for name in available_timezones()}
    if name := names.get(text.lower()):
        return ZoneInfo(name)
    # An offset, such as UTC+3, is close to the Etc/GMT+3 that means the opposite.
    cities = {key.rpartition("/")[2]: name for key, name in sorted(names.items()) if "/" in key}
    close = get_close_matches(text.lower().rpartition("/")[2], cities, 1)
    guess = f"; did you mean {cities[close[0]]}?" if close and not re.search("[0-9]", text) else ""
    raise BadValue(f"must name a time zone, such as Europe/Moscow{guess}")


def log_level(text: str) -> str:
    if text.upper() in LOG_LEVELS:
        return text.upper()
    raise BadValue(f"must be one of {', '.join(LOG_LEVELS)}")


def _check_file_name(name: str) -> None:
    """Taken as written, each of these would fail, or begin an empty database in an odd place."""
    if re.match(r"/?(\$|%\w+%)", name):
        raise BadValue("cannot use a variable: write the folder out, or ~ for the home folder")
    if name.endswith(("/", "\\")) or re.search(r"\?\w+=", name):
        raise BadValue("must end with the name of a file, as sqlite:///data/igroteka.db does")
    try:
        os.fsencode(Path(name).expanduser())
    except UnicodeError:
        raise BadValue("has letters that this locale lacks: set LC_ALL=C.UTF-8") from None
    except RuntimeError:
        raise BadValue("has a ~ that leads to no home folder: write the folder out") from None


def _number(text: str) -> float | None:
    """A decimal comma is taken, except where it could as well mark thousands."""
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]*|,[0-9]{1,2})?|\.[0-9]+", text):
        return float(text.replace(",", "."))
    return None


def _url(text: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    try:
        url = urlsplit(text)
        host = (url.hostname or "").encode("idna")
        fits = url.scheme in schemes and host and url.port != 0
    except ValueError:
        fits = False
    if not fits or " " in text or not text.isprintable():
        raise BadValue(example)
    return url
