"""The playground: the fake Telegram, with a family in it and a page to chat from."""

import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from playground.page.app import make_app
from playground.server import HOST, listen, serve
from playground.telegram import Limits, Telegram

FAMILIES = {
    "en": ("Game night", ("Anna", "Ben", "Clara")),
    "ru": ("Вечер игр", ("Аня", "Борис", "Вера")),
}


@dataclass(frozen=True)
class Site:
    url: str  # for the browser
    api_url: str  # for the bot
    token: str
    telegram: Telegram
    listen: tuple[str, int]  # where the bot is to serve its Mini App

    @property
    def app_url(self) -> str:
        return f"{self.url}/app/"


@asynccontextmanager
async def open_playground(
    port: int = 0, language: str = "en", limits: Limits | None = None
) -> AsyncIterator[Site]:
    """Serve the page on `port` (0 for any; OSError if taken), and the Bot API on a free one.

    The bot is already in the group, and learns so from its first updates. `language` is that of
    the first people, and may be a locale such as `ru_RU`. The flood limits are Telegram's own
    unless others are given.
    """
    # A token that other sites cannot guess keeps them out of the Bot API.
    telegram = Telegram(limits=limits, token=f"7000000001:{secrets.token_urlsafe(26)}")
    language = language[:2].lower() if language[:2].lower() in FAMILIES else "en"
    title, names = FAMILIES[language]
    people = [telegram.add_user(name, language) for name in names]
    people[0].add_bot(telegram.add_group(title, people))
    async with serve(telegram) as api_url:
        with socket.create_server((HOST, 0)) as free:
            bot_port = free.getsockname()[1]
        async with listen(make_app(telegram, f"http://{HOST}:{bot_port}"), port) as url:
            site = Site(url, api_url, telegram.token, telegram, (HOST, bot_port))
            telegram.main_app_url = site.app_url
            yield site
