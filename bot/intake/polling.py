"""Long polling. An update is confirmed only by the poll after the one that stored it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from telegram.error import TelegramError

from bot.api import Api, persistently
from bot.intake.intake import Intake
from bot.trouble import WRONG_TOKEN, Backoff, CannotGoOn, Trouble, diagnose
from dealer.waiting import patiently

log = logging.getLogger(__name__)

FULL_BATCH = 100
NEWCOMER_FOR = 15.0
RIVAL = (
    "another program is taking this bot's updates: a second copy with the same token, or a "
    "webhook. Stop that one, or give this one a token of its own"
)


class Polling:
    def __init__(self, api: Api, intake: Intake, seconds: int) -> None:
        self.hearing = False  # the last poll worked, and left no update waiting
        self._api = api
        self._intake = intake
        self._seconds = seconds
        self._offset: int | None = None
        self._has_served = False

    async def run(self, on_caught_up: Callable[[], None]) -> None:
        now = asyncio.get_running_loop().time
        await persistently("deleteWebhook", self._api.bot.delete_webhook)
        started_at, backoff, rivals_met = now(), Backoff(), 0
        try:
            while True:
                try:
                    await self._poll(on_caught_up)
                    backoff = Backoff() if self.hearing and not rivals_met else backoff
                except TelegramError as error:
                    self.hearing = False
                    found = diagnose(error)
                    if found.trouble is Trouble.WRONG_TOKEN:
                        raise CannotGoOn(WRONG_TOKEN) from None
                    if found.trouble is not Trouble.RIVAL:
                        rivals_met = 0
                        log.warning("getUpdates failed: %s", error)
                    else:
                        rivals_met += 1
                        self._meet_rival(young=now() - started_at < NEWCOMER_FOR, met=rivals_met)
                        if rivals_met == 1:
                            continue
                    await asyncio.sleep(found.wait or backoff.next())
        finally:
            self.hearing = False

    async def _poll(self, on_caught_up: Callable[[], None]) -> None:
        backlog = not self.hearing
        updates = await self._api.updates(self._offset, 0 if backlog else self._seconds)
        # After a quiet week ids start again anywhere, so an offset is used once and dropped.
        self._offset = None
        if updates:
            await patiently(partial(self._intake.take, updates, backlog))
            self._offset = max(update["update_id"] for update in updates) + 1
            self._has_served = True
        if backlog and len(updates) < FULL_BATCH:
            self.hearing = True
            on_caught_up()

    def _meet_rival(self, young: bool, met: int) -> None:
        """Of two copies, the one that has just started gives way; the other asks again at once."""
        if young and (met > 1 or not self._has_served):
            raise CannotGoOn(RIVAL)
        log.error(RIVAL)
