"""Asks Telegram whether the bot is set up rightly. It only reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.framework.api import Api
from bot.framework.errors import OUT_OF_REACH, WRONG_TOKEN
from bot.framework.events import ALLOWED_UPDATES


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    remedy: str | None = None  # set if something is wrong


@dataclass(frozen=True)
class Checkup:
    """What a running bot finds when it checks its own setup."""

    findings: list[Finding]
    last_backup: float | None


async def check_telegram(api: Api, webhook_url: str | None) -> list[Finding]:
    try:
        me = await api.bot.get_me()
        webhook = await api.bot.get_webhook_info()
    except InvalidToken:
        text, _, remedy = WRONG_TOKEN.partition(". ")
        return [Finding("token", text, remedy)]
    except TelegramError as error:
        return [Finding("telegram", f"out of reach ({error})", OUT_OF_REACH)]
    token = Finding("token", f"belongs to @{me.username}")
    return [token, _groups(me), *_updates(webhook, webhook_url)]


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding("groups", "the bot may join groups")
    remedy = f"Send /setjoingroups to @BotFather, choose @{me.username}, then Enable"
    return Finding("groups", "the bot may not join groups", remedy)


def _updates(info: WebhookInfo, wanted_url: str | None) -> Iterator[Finding]:
    # A webhook's path is often a secret, so only its host is named.
    host = urlsplit(info.url).hostname
    waiting = f"updates waiting at Telegram: {info.pending_update_count}"
    if not info.url:
        if wanted_url:
            yield Finding("webhook", "not registered", "Start the bot: it registers the webhook")
        else:
            yield Finding("webhook", f"none, so the bot polls; {waiting}")
    elif not wanted_url:
        yield Finding(
            "webhook",
            f"Telegram posts updates to {host}, but IGROTEKA_WEBHOOK_URL is not set",
            "Set it, or stop the program at that host and start the bot, which will then poll",
        )
    elif info.url != wanted_url:
        yield Finding(
            "webhook",
            f"Telegram posts updates to an address at {host} that is not IGROTEKA_WEBHOOK_URL",
            "Stop any other program that has this token, and restart the bot",
        )
    elif info.last_error_message and info.pending_update_count:
        yield Finding(
            "webhook",
            f"Telegram's posts to {host} fail ({info.last_error_message}); {waiting}",
            "Check that the bot runs, that the certificate is valid, and that the address "
            "leads to IGROTEKA_LISTEN",
        )
    elif not set(ALLOWED_UPDATES) <= set(info.allowed_updates or ()):
        yield Finding("webhook", "some kinds of update are switched off", "Restart the bot")
    else:
        yield Finding("webhook", f"Telegram posts updates to {host}; {waiting}")
