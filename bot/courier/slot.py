"""One delivery's claim on the overall quota."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from telegram.error import TelegramError

from bot.courier.limits import Exchange, OverallPace
from bot.errors import ErrorKind, classify


class Slot:
    def __init__(self, pace: OverallPace, on_release: Callable[["Slot"], None]) -> None:
        self.exchange: Exchange | None = None  # set once it has been used
        self._pace = pace
        self._on_release = on_release

    def release(self) -> None:
        """It will not be waited for any more, so the courier may start on another message."""
        self._on_release(self)

    @asynccontextmanager
    async def use(self, *, first: bool, upload: bool) -> AsyncIterator[None]:
        """Entering waits until a message may leave. `first` goes ahead of others that wait."""
        await self._pace.wait_for_slot(first)
        self.release()
        now = asyncio.get_running_loop().time
        sent_at = now()
        try:
            yield
        except TelegramError as error:
            found = classify(error)
            answered = found.kind is not ErrorKind.TRANSIENT
            self.exchange = Exchange(sent_at, now(), upload, found.wait, answered)
            raise
        self.exchange = Exchange(sent_at, now(), upload)
