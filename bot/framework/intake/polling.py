"""Long polling. An update is confirmed only by the poll after the one that stored it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from telegram.error import TelegramError

from bot.framework.api import Api, retry_telegram
from bot.framework.errors import WRONG_TOKEN, Backoff, ErrorKind, FatalError, SecondCopy, classify
from bot.framework.intake.intake import Intake
from dealer.intake_status import IntakeStatus
from dealer.waiting import retry_storage
from games.kit.game import Json

log = logging.getLogger(__name__)

FULL_BATCH = 100
NEWCOMER_FOR = 15.0
# Seconds between polls in a conflict; short, so that a second copy soon notices.
BETWEEN_ROUNDS = 1.0
SHORTEST_POLL = 0.5  # seconds; a refusal with a time to wait may still be on its way
CONFLICT = (
    "another program is taking this bot's updates: a second copy with the same token, or a "
    "webhook. Stop that one, or give this one a token of its own"
)


class Polling:
    def __init__(self, api: Api, intake: Intake, seconds: int) -> None:
        self.status = IntakeStatus()
        self._api = api
        self._intake = intake
        self._seconds = seconds
        self._offset: int | None = None
        self._has_served = False
        self._now = asyncio.get_running_loop().time
        # So a process that becomes leader later does not count as just started.
        self._started_at = self._now()
        self._conflict_at = -inf

    async def run(self, on_caught_up: Callable[[], None]) -> None:
        await retry_telegram("deleteWebhook", self._api.bot.delete_webhook)
        backoff = Backoff()
        try:
            while True:
                try:
                    await self._poll(on_caught_up)
                    backoff = Backoff()
                except TelegramError as error:
                    self.status.stopped()
                    found = classify(error)
                    if found.kind is ErrorKind.WRONG_TOKEN:
                        raise FatalError(WRONG_TOKEN) from None
                    if found.kind is ErrorKind.CONFLICT:
                        await self._handle_conflict()
                    else:
                        log.warning("getUpdates failed: %s", error)
                        await asyncio.sleep(found.wait or backoff.next())
        finally:
            self.status.reset()

    async def _poll(self, on_caught_up: Callable[[], None]) -> None:
        status = self.status
        backlog = not status.receiving
        at_once = backlog or status.check_wanted.is_set()
        updates = None if at_once else await self._wait_for_updates()
        if updates is None:
            updates = await self._ask(0)
            if updates:  # they were waiting, and nobody knows for how long
                status.missed()
        # After a quiet week ids start again anywhere, so an offset is used once and dropped.
        self._offset = None
        if updates:
            await retry_storage(partial(self._intake.take, updates, backlog))
            self._offset = max(update["update_id"] for update in updates) + 1
            self._has_served = True
        if len(updates) < FULL_BATCH or not backlog:
            status.caught_up()
            if backlog:
                on_caught_up()

    async def _wait_for_updates(self) -> Sequence[Json] | None:
        """`None` if the poll is given up, since a deadline has come and it may be hanging."""
        poll = asyncio.create_task(self._ask(self._seconds))
        doubt = asyncio.create_task(self.status.check_wanted.wait())
        try:
            await asyncio.wait((poll,), timeout=SHORTEST_POLL)
            await asyncio.wait((poll, doubt), return_when=asyncio.FIRST_COMPLETED)
            return poll.result() if poll.done() else None
        finally:
            poll.cancel()
            doubt.cancel()
            await asyncio.gather(poll, doubt, return_exceptions=True)

    async def _ask(self, seconds: int) -> Sequence[Json]:
        due_at = self._now() + seconds
        try:
            return await self._api.updates(self._offset, seconds)
        except TelegramError:
            # A proxy may cut every long poll short. That alone must not stop the clocks for good.
            if self._now() >= due_at:
                self.status.missed()
            raise

    async def _handle_conflict(self) -> None:
        """Of two copies, the one that has just started gives way; the other soon asks again."""
        now = self._now()
        again, self._conflict_at = now - self._conflict_at < NEWCOMER_FOR, now
        if now - self._started_at < NEWCOMER_FOR and (again or not self._has_served):
            raise SecondCopy(CONFLICT)
        if again:
            await asyncio.sleep(BETWEEN_ROUNDS)
        else:
            log.error(CONFLICT)
