"""Whether players' taps are reaching the bot."""

import asyncio


class IntakeStatus:
    """Polling or the webhook reports here, and the clocks ask before they time anyone out.

    A connection that hangs looks just like one with no taps, so a failure is only found out later.
    """

    def __init__(self) -> None:
        self.receiving = False  # as far as is known, with no update queued from before
        self.check_wanted = asyncio.Event()  # polling or the webhook is to ask Telegram at once
        self.missed_since: float | None = None
        self._now = asyncio.get_running_loop().time
        self._caught_up_at: float | None = None
        self._checked = asyncio.Event()

    def caught_up(self) -> None:
        """Every tap made until now has been stored."""
        self.receiving, self._caught_up_at = True, self._now()
        self._end_check()

    def stopped(self) -> None:
        self.receiving = False
        self._end_check()

    def missed(self) -> None:
        """Taps may have been held up at any time since the last `caught_up`."""
        if self.missed_since is None:
            self.missed_since = self._caught_up_at

    def given_back(self) -> None:
        """The missed time is stored. The rest of an outage is the gap until the next heartbeat."""
        self.missed_since = None
        if not self.receiving:
            self._caught_up_at = None

    def reset(self) -> None:
        """Another process may take the updates from now on."""
        self._caught_up_at = self.missed_since = None
        self.stopped()

    def seconds_since_caught_up(self) -> float:
        return 0.0 if self._caught_up_at is None else self._now() - self._caught_up_at

    def seconds_missed(self) -> float:
        return 0.0 if self.missed_since is None else self._now() - self.missed_since

    async def check(self) -> None:
        """Returns when Telegram has next answered, or has failed to."""
        if self.receiving:
            self._checked.clear()
            self.check_wanted.set()
            await self._checked.wait()

    def _end_check(self) -> None:
        self.check_wanted.clear()
        self._checked.set()
