"""What an operator can set."""

import difflib
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from igroteka import setting_values as read
from igroteka.commands import CommandError
from igroteka.env_file import read_env_file

PREFIX = "IGROTEKA_"
TOKEN = "IGROTEKA_BOT_TOKEN"
DATABASE = "IGROTEKA_DATABASE_URL"
NO_TOKEN = (
    f"no token: in Telegram, send /newbot to @BotFather, and put the token that it gives you in "
    f"{TOKEN}, in the environment or a .env file. `igroteka playground` needs no token"
)


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = "https://api.telegram.org"
    proxy: str | None = field(default=None, repr=False)
    database_url: str = field(default="", repr=False)
    webhook_url: str | None = None
    webhook_secret: str | None = field(default=None, repr=False)
    listen: tuple[str, int] | None = None
    rate_overall: float = 30
    rate_chat: float = 1
    rate_group: float = 20
    pace: float = 1.5
    turn_seconds: int = 300
    log_level: str = "INFO"


# For each name: its field, and what reads its text.
SETTINGS: Mapping[str, tuple[str, Callable[[str], Any]]] = {
    TOKEN: ("token", read.token),
    "IGROTEKA_API_URL": ("api_url", read.api_url),
    "IGROTEKA_PROXY": ("proxy", read.proxy),
    DATABASE: ("database_url", read.database_url),
    "IGROTEKA_WEBHOOK_URL": ("webhook_url", read.webhook_url),
    "IGROTEKA_WEBHOOK_SECRET": ("webhook_secret", read.webhook_secret),
    "IGROTEKA_LISTEN": ("listen", read.address),
    "IGROTEKA_RATE_OVERALL": ("rate_overall", read.rate),
    "IGROTEKA_RATE_CHAT": ("rate_chat", read.rate),
    "IGROTEKA_RATE_GROUP": ("rate_group", read.rate),
    "IGROTEKA_PACE": ("pace", read.pace),
    "IGROTEKA_TURN_SECONDS": ("turn_seconds", read.turn_seconds),
    "IGROTEKA_LOG_LEVEL": ("log_level", read.log_level),
}


def load_settings(*names: str) -> Settings:
    """The settings with these names, or all. The token may be empty. Nothing is created."""
    return parse_settings(given_settings(), *names)


def given_settings() -> dict[str, str]:
    """The text of each setting that is not empty: from the environment, else from `.env`."""
    given: dict[str, str] = {}
    for source in (read_env_file(Path(), _warn), os.environ):
        for name, value in source.items():
            if name in SETTINGS:
                if text := read.bare(value):
                    given[name] = text
            elif doubt := _doubt(name):
                _warn(doubt)
    return given


def parse_settings(given: Mapping[str, str], *names: str) -> Settings:
    values: dict[str, Any] = {}
    for name in names or SETTINGS:
        if name in given:
            attribute, reader = SETTINGS[name]
            try:
                values[attribute] = reader(given[name])
            except read.BadValue as mistake:
                raise CommandError(f"{name} {mistake}") from None
        elif name == DATABASE:
            values["database_url"] = f"sqlite:///{default_database()}"
    return Settings(**values)


def default_database() -> Path:
    try:
        return user_data_path("igroteka", appauthor=False) / "igroteka.db"
    except RuntimeError:
        raise CommandError(f"this user has no home folder: name a database in {DATABASE}") from None


def _doubt(name: str) -> str | None:
    """A warning, if this looks like an attempt at one of our names."""
    start, _, rest = name.upper().partition("_")
    if not name.isidentifier() or not difflib.get_close_matches(start, ["IGROTEKA"], cutoff=0.8):
        return None
    endings = [known.removeprefix(PREFIX) for known in SETTINGS]
    close = difflib.get_close_matches(rest, endings, n=1)
    return f"{name} is not a setting" + (f"; did you mean {PREFIX}{close[0]}?" if close else "")


def _warn(text: str) -> None:
    print(f"igroteka: warning: {text}", file=sys.stderr)
