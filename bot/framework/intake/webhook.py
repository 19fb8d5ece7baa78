"""Updates by webhook. Every process takes them; the leader also registers it and watches it."""

import asyncio
import hmac
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from http import HTTPStatus

from telegram import WebhookInfo
from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from bot.framework.errors import WRONG_TOKEN, Backoff, ErrorKind, FatalError, classify
from bot.framework.events import ALLOWED_UPDATES, is_id
from bot.framework.intake.intake import Intake
from dealer.intake_status import IntakeStatus
from games.kit.game import Json
from storage.database import StorageUnavailable

log = logging.getLogger(__name__)

CONNECTIONS = 100  # the most that Telegram allows
LOOK_EVERY = 10.0
POST_TAKES = 2.0  # seconds at most, when all is well
# A busy bot's queue is seldom empty, so the wait for that has an end. It is long enough for
# Telegram to have tried a failed post again.
CATCHING_UP = 75.0


def derived_secret(token: str) -> str:
    """The same in every process, and no help in finding the token."""
    return hmac.new(token.encode(), b"igroteka webhook", "sha256").hexdigest()


class Webhook:
    def __init__(self, api: Api, intake: Intake, url: str, secret: str) -> None:
        self.status = IntakeStatus()
        self._api = api
        self._intake = intake
        self._url = url
        self._secret = secret
        self._now = asyncio.get_running_loop().time
        self._backlog_until = self._now() + CATCHING_UP
        self._last_error: datetime | None = None
        self._backoff = Backoff()
        self._took_one = False  # an update has come since the last check
        self._always_queued = False  # if so, queued updates are no sign of trouble

    def is_from_telegram(self, secret: str) -> bool:
        return hmac.compare_digest(secret.encode(errors="replace"), self._secret.encode())

    async def receive(self, body: bytes) -> HTTPStatus:
        """OK only once the update is on disk. Telegram posts it again after anything else."""
        update = _read(body)
        if update is None:
            return HTTPStatus.BAD_REQUEST
        try:
            await self._intake.take([update], backlog=self._now() < self._backlog_until)
        except StorageUnavailable:
            self._fall_behind()
            return HTTPStatus.SERVICE_UNAVAILABLE
        self._took_one = True
        return HTTPStatus.OK

    async def run(self, on_caught_up: Callable[[], None]) -> None:
        await self._register()
        self._fall_behind()
        try:
            while True:
                pause = await self._look(on_caught_up)
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self.status.check_wanted.wait()
        finally:
            self.status.reset()

    async def _register(self) -> None:
        request = partial(
            self._api.bot.set_webhook,
            self._url,
            max_connections=CONNECTIONS,
            allowed_updates=ALLOWED_UPDATES,
            secret_token=self._secret,
        )
        try:
            await retry_telegram("setWebhook", request)
        except TelegramError as error:
            raise FatalError(
                f"Telegram refuses the webhook ({error}). IGROTEKA_WEBHOOK_URL must be a public "
                "https:// address on port 443, 80, 88 or 8443; without it the bot polls"
            ) from None

    async def _look(self, on_caught_up: Callable[[], None]) -> float:
        """Ask Telegram how its posts fare. Gives the seconds until the next look."""
        try:
            info = await self._api.bot.get_webhook_info()
            took_one, self._took_one = self._took_one, False
            self._always_queued &= bool(info.pending_update_count)
            unusual = bool(info.pending_update_count) and not self._always_queued
            doubtful = unusual and self.status.check_wanted.is_set()
            if doubtful:  # a deadline has come, and a post that hangs is no error yet
                await asyncio.sleep(POST_TAKES)
                info = await self._api.bot.get_webhook_info()
                took_one = self._took_one
        except TelegramError as error:
            found = classify(error)
            if found.kind is ErrorKind.WRONG_TOKEN:
                raise FatalError(WRONG_TOKEN) from None
            log.warning("getWebhookInfo failed: %s", error)
            self._fall_behind()
            return found.wait or LOOK_EVERY
        if info.url != self._url:
            await self._handle_conflict(info)
            return LOOK_EVERY
        failed = info.last_error_date not in (None, self._last_error)
        self._last_error = info.last_error_date
        stuck = bool(info.pending_update_count) and not took_one
        if stuck and (failed or doubtful):
            reason = info.last_error_message if failed else "its posts do not arrive"
            log.warning("Telegram cannot reach the webhook: %s", reason)
            self._fall_behind()
        elif self.status.receiving:
            if failed:  # posts were held up, though they come through now
                self.status.missed()
            if not stuck or self._always_queued:
                self.status.caught_up()
        elif not info.pending_update_count or self._now() >= self._backlog_until:
            self._backlog_until, self._backoff = self._now(), Backoff()
            self._always_queued = bool(info.pending_update_count)
            self.status.caught_up()
            on_caught_up()
        return LOOK_EVERY if self.status.receiving else min(LOOK_EVERY, self._backoff.next())

    async def _handle_conflict(self, info: WebhookInfo) -> None:
        self._fall_behind()
        if info.url:  # taking it back would start a tug of war
            log.error("another program has pointed this bot's webhook at an address of its own")
        else:
            log.warning("another program has removed the webhook; registering it again")
            await self._register()

    def _fall_behind(self) -> None:
        self._backlog_until = self._now() + CATCHING_UP
        self.status.missed()
        self.status.stopped()


def _read(body: bytes) -> Json | None:
    try:
        update = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return update if isinstance(update, dict) and is_id(update.get("update_id")) else None
