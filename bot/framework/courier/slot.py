"""One delivery's claim on the overall quota."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from telegram.error import TelegramError

from bot.framework.courier.limits import LONGEST_USUAL, Exchange, Latency
from bot.framework.courier.pace import OverallPace
from bot.framework.errors import ErrorKind, classify


class Slot:
    def __init__(
        self, pace: OverallPace, latency: Latency, on_release: Callable[["Slot"], None]
    ) -> None:
        self.exchange: Exchange | None = None  # set once it has been used
        self._pace = pace
        self._latency = latency
        self._on_release = on_release

    def release(self) -> None:
        """Lets the courier start on another message: this one no longer waits for the quota."""
        self._on_release(self)

    @asynccontextmanager
    async def use(self, *, first: bool, upload: bool) -> AsyncIterator[None]:
        """Entering waits until a message may leave. `first` goes ahead of others that wait."""
        now = asyncio.get_running_loop().time
        place = await self._pace.wait_for_slot(first)
        self.release()
        slot_at, usual = now(), self._latency.usual(upload)
        if usual >= LONGEST_USUAL:  # the answer will come too late to be waited for
            self._pace.count_from(place, slot_at)
        if not upload and self._pace.is_busy():
            # Without this wait it would overtake earlier uploads, and count in the same second as
            # they.
            await asyncio.sleep(self._latency.head_start())
        sent_at, flood_wait, answered = now(), 0.0, True
        try:
            yield
        except TelegramError as error:
            found = classify(error)
            flood_wait, answered = found.wait, found.kind is not ErrorKind.TRANSIENT
            raise
        finally:
            self.exchange = Exchange(sent_at, now() - sent_at, usual, flood_wait, answered, first)
            if answered:
                self._latency.note(upload, self.exchange.took)
            self._pace.count_from(place, slot_at + self.exchange.delay)
            self.release()
