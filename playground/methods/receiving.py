"""The two ways to get updates."""

import re
from urllib.parse import urlsplit

from playground.errors import ApiError, Json, bad_request
from playground.telegram import Telegram
from playground.webhook import LOOPBACK

LONGEST_POLL = 50
SECRET = re.compile(r"[A-Za-z0-9_-]*")


async def get_updates(telegram: Telegram, params: Json) -> list[Json]:
    if telegram.webhook.url:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    _allow(telegram, params)
    limit = min(max(params.get("limit", 100), 1), 100)
    timeout = min(params.get("timeout", 0), LONGEST_POLL)
    return await telegram.updates.poll(params.get("offset", 0), limit, timeout)


def set_webhook(telegram: Telegram, params: Json) -> bool:
    url, secret = params.get("url"), params.get("secret_token", "")
    if not url:
        return delete_webhook(telegram, params)
    try:
        parts = urlsplit(url)
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    # Plain HTTP is for this machine alone, where a local Bot API server allows it too.
    if parts.scheme != "https" and (parts.scheme != "http" or parts.hostname not in LOOPBACK):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if len(secret) > 256:
        raise bad_request("secret token is too long")
    if not SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    delete_webhook(telegram, params)
    _allow(telegram, params)
    telegram.updates.end_poll(ApiError(409, "Conflict: terminated by setWebhook request"))
    telegram.webhook.start(url, secret, min(max(params.get("max_connections", 40), 1), 100))
    return True


def delete_webhook(telegram: Telegram, params: Json) -> bool:
    telegram.webhook.stop()
    if params.get("drop_pending_updates"):
        telegram.updates.pending.clear()
    return True


def get_webhook_info(telegram: Telegram, params: Json) -> Json:
    return telegram.webhook.info()


def _allow(telegram: Telegram, params: Json) -> None:
    """The choice lasts until another call makes one."""
    if "allowed_updates" in params:
        telegram.updates.allowed = params["allowed_updates"]
