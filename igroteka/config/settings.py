"""What an operator can set."""

import difflib
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from igroteka.commands import CommandError
from igroteka.config import values as read
from igroteka.config.env_file import read_env_file
from igroteka.config.secrets import TOKEN_SHAPE

PREFIX = "IGROTEKA_"
TOKEN = "IGROTEKA_BOT_TOKEN"
DATABASE = "IGROTEKA_DATABASE_URL"
APP_URL = "IGROTEKA_APP_URL"
BACKUP_DAYS = 7
# A trailing comment, which systemd and `docker run --env-file` leave in the value. The "#1" of
# `games #1.db` is not one.
COMMENT = re.compile(r"\s+#(?![0-9]).*")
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
    app_url: str | None = None
    move_to_bot: int | None = None
    backup_days: int = BACKUP_DAYS
    timezone: tzinfo = UTC

    @property
    def days_backups_stay(self) -> int:
        """With the daily ones off, an upgrade or a restore still leaves one."""
        return self.backup_days or BACKUP_DAYS


# For each name: its field, and what reads its text.
SETTINGS: Mapping[str, tuple[str, Callable[[str], Any]]] = {
    TOKEN: ("token", read.token),
    "IGROTEKA_API_URL": ("api_url", read.api_url),
    "IGROTEKA_PROXY": ("proxy", read.proxy),
    DATABASE: ("database_url", read.database_url),
    "IGROTEKA_BACKUP_DAYS": ("backup_days", read.backup_days),
    "IGROTEKA_WEBHOOK_URL": ("webhook_url", read.webhook_url),
    "IGROTEKA_WEBHOOK_SECRET": ("webhook_secret", read.webhook_secret),
    APP_URL: ("app_url", read.app_url),
    "IGROTEKA_LISTEN": ("listen", read.address),
    "IGROTEKA_RATE_OVERALL": ("rate_overall", read.rate),
    "IGROTEKA_RATE_CHAT": ("rate_chat", read.rate),
    "IGROTEKA_RATE_GROUP": ("rate_group", read.rate),
    "IGROTEKA_PACE": ("pace", read.pace),
    "IGROTEKA_TURN_SECONDS": ("turn_seconds", read.turn_seconds),
    "IGROTEKA_TIMEZONE": ("timezone", read.timezone),
    "IGROTEKA_MOVE_TO_BOT": ("move_to_bot", read.bot_id),
    "IGROTEKA_LOG_LEVEL": ("log_level", read.log_level),
}


def load_settings(*names: str) -> Settings:
    """The settings with these names, or all. The token may be empty. Nothing is created."""
    return parse_settings(given_settings(), *names)


def given_settings() -> dict[str, str]:
    """The text of each setting that is not empty: from the environment, else from `.env`."""
    given: dict[str, str] = {}
    in_file = read_env_file(Path(), _warn)
    for source in (in_file, os.environ):
        for name, value in source.items():
            if name in SETTINGS:
                if text := read.bare(value if source is in_file else COMMENT.sub("", value)):
                    given[name] = text
            elif warning := _misspelling(name):
                _warn(warning)
    if TOKEN not in given:
        _warn_of_stray_tokens(in_file)
    _warn_of_missing_slash(given.get(DATABASE, ""))
    return given


def parse_settings(given: Mapping[str, str], *names: str) -> Settings:
    values: dict[str, Any] = {}
    for name in names or SETTINGS:
        if name in given:
            attribute, reader = SETTINGS[name]
            if "\N{REPLACEMENT CHARACTER}" in given[name]:
                raise CommandError(f"{name} has letters that cannot be read: save .env as UTF-8")
            try:
                values[attribute] = reader(given[name])
            except read.BadValue as mistake:
                raise CommandError(f"{name} {mistake}") from None
        elif name == DATABASE:
            values["database_url"] = f"sqlite:///{default_database()}"
    # Telegram would refuse every hand for its button. Only a fake one takes plain HTTP.
    if values.get("app_url", "").startswith("http:") and "IGROTEKA_API_URL" not in given:
        raise CommandError(f"{APP_URL} must begin with https://: Telegram opens no other address")
    return Settings(**values)


def default_database() -> Path:
    try:
        return user_data_path("igroteka", appauthor=False) / "igroteka.db"
    except RuntimeError:
        raise CommandError(f"this user has no home folder: name a database in {DATABASE}") from None


def _misspelling(name: str) -> str | None:
    """A warning, if this looks like an attempt at one of our names."""
    spelled = name.upper().replace("-", "_").replace(".", "_")
    start, _, rest = spelled.partition("_")
    if not spelled.isidentifier() or not difflib.get_close_matches(start, ["IGROTEKA"], cutoff=0.8):
        return None
    endings = [known.removeprefix(PREFIX) for known in SETTINGS]
    close = difflib.get_close_matches(rest, endings, n=1)
    return f"{name} is not a setting" + (f"; did you mean {PREFIX}{close[0]}?" if close else "")


def _warn_of_stray_tokens(in_file: Mapping[str, str]) -> None:
    """A token in the wrong place is not used, since it may be another bot's."""
    for name, value in in_file.items():
        if name.isidentifier() and not _misspelling(name) and TOKEN_SHAPE.search(value):
            _warn(f"{name} seems to hold a token, but Igroteka takes it only from {TOKEN}")
    with suppress(OSError):
        if TOKEN_SHAPE.search(Path(".env.example").read_text("utf-8", "replace")):
            _warn(
                ".env.example holds a token, but is not read: move that line to a file named .env"
            )


def _warn_of_missing_slash(url: str) -> None:
    """A relative path may have been meant to start at the root."""
    if not url.startswith("sqlite:///") or url.startswith("sqlite:///."):
        return
    path = Path(url.removeprefix("sqlite:///"))
    meant = "/" / path
    with suppress(OSError):
        if path.parent.name and path.absolute() != meant and meant.parent.is_dir():
            _warn(f"{DATABASE} names {path.absolute()}; for {meant}, write sqlite:///{meant}")


def _warn(text: str) -> None:
    with suppress(OSError):
        print(f"igroteka: warning: {text}", file=sys.stderr)
