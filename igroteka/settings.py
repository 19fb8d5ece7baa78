"""What an operator can set."""

from dataclasses import dataclass, field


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
