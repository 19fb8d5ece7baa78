"""What an operator can set."""

import difflib
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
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


def _setting(name: str, reader: Callable[[str], object], default: object = None) -> Any:
    return field(default=default, metadata={"name": name, "reader": reader})


@dataclass(frozen=True, repr=False)  # several of these are secrets
class Settings:
    token: str = _setting(TOKEN, read.token, "")
    api_url: str = _setting("IGROTEKA_API_URL", read.api_url, "https://api.telegram.org")
    proxy: str | None = _setting("IGROTEKA_PROXY", read.proxy)
    database_url: str = _setting(DATABASE, read.database_url, "")
    backup_days: int = _setting("IGROTEKA_BACKUP_DAYS", read.backup_days, BACKUP_DAYS)
    webhook_url: str | None = _setting("IGROTEKA_WEBHOOK_URL", read.webhook_url)
    webhook_secret: str | None = _setting("IGROTEKA_WEBHOOK_SECRET", read.webhook_secret)
    app_url: str | None = _setting(APP_URL, read.app_url)
    listen: tuple[str, int] | None = _setting("IGROTEKA_LISTEN", read.address)
    rate_overall: float = _setting("IGROTEKA_RATE_OVERALL", read.rate, 30)
    rate_chat: float = _setting("IGROTEKA_RATE_CHAT", read.rate, 1)
    rate_group: float = _setting("IGROTEKA_RATE_GROUP", read.rate, 20)
    pace: float = _setting("IGROTEKA_PACE", read.pace, 1.5)
    turn_seconds: int = _setting("IGROTEKA_TURN_SECONDS", read.turn_seconds, 300)
    timezone: tzinfo = _setting("IGROTEKA_TIMEZONE", read.timezone, UTC)  # noqa: RUF009
    move_to_bot: int | None = _setting("IGROTEKA_MOVE_TO_BOT", read.bot_id)
    log_level: str = _setting("IGROTEKA_LOG_LEVEL", read.log_level, "INFO")

    @property
    def days_backups_stay(self) -> int:
        """With the daily ones off, an upgrade or a restore still leaves one."""
        return self.backup_days or BACKUP_DAYS


SETTINGS = {setting.metadata["name"]: setting for setting in fields(Settings)}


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
            if "\N{REPLACEMENT CHARACTER}" in given[name]:
                raise CommandError(f"{name} has letters that cannot be read: save .env as UTF-8")
            try:
                values[SETTINGS[name].name] = SETTINGS[name].metadata["reader"](given[name])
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
