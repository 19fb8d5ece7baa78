"""What the bot knows of whether players' taps reach it."""

import asyncio


class Hearing:
    """Polling or the webhook reports here, and the clocks ask before they time anyone out.

    A connection that hangs looks just like one with no taps, so a failure is only found out later.
    """

    def __init__(self) -> None:
        self.receiving = False  # as far as is known, with no update queued from before
        self.in_doubt = asyncio.Event()  # the source is to check at once
        # Taps may have been lost since then, and the clocks must give that time back.
        self.missed_since: float | None = None
        self._now = asyncio.get_running_loop().time
        self._heard_at: float | None = None
        self._checked = asyncio.Event()

    def heard(self) -> None:
        """Every tap made until now has been stored."""
        self.receiving, self._heard_at = True, self._now()
        self._end_doubt()

    def stopped(self) -> None:
        self.receiving = False
        self._end_doubt()

    def missed(self) -> None:
        """Taps may have gone unheard at any time since the last `heard`."""
        if self.missed_since is None:
            self.missed_since = self._heard_at

    def reset(self) -> None:
        """Forgets what was heard, since another process may take the updates from now on."""
        self._heard_at = self.missed_since = None
        self.stopped()

    def silent_for(self) -> float:
        return 0.0 if self._heard_at is None else self._now() - self._heard_at

    def deaf_for(self) -> float:
        return 0.0 if self.missed_since is None else self._now() - self.missed_since

    async def check(self) -> None:
        """Returns when the source has next heard from Telegram, or has failed to."""
        if self.receiving:
            self._checked.clear()
            self.in_doubt.set()
            await self._checked.wait()

    def _end_doubt(self) -> None:
        self.in_doubt.clear()
        self._checked.set()
