"""The table clock: the wall clock, less the time for which taps could not reach the bot.

All deadlines are on this clock, so one stored number gives every table its time back.
"""

import logging

from dealer.waiting import Clock
from storage.store import Store
from table.calendar import Calendar

log = logging.getLogger(__name__)

BEATS_MISSED_IN_AN_OUTAGE = 3
DEADLINES_MAY_SLIP = 60  # seconds by which those shown in the chats may be out, and not be redrawn


class Uptime:
    def __init__(self, store: Store, wall: Clock, beat_seconds: float, calendar: Calendar) -> None:
        self.beat_seconds = beat_seconds
        self.heartbeat: float | None = None
        self._store = store
        self._wall = wall
        self._calendar = calendar
        self._longest_gap = BEATS_MISSED_IN_AN_OUTAGE * beat_seconds
        self._downtime = 0.0

    def now(self) -> float:
        """It stops soon after the heartbeat does, and does not follow a wall clock set back."""
        wall = self._wall()
        heartbeat = self.heartbeat or wall
        return max(heartbeat, min(wall, heartbeat + self._longest_gap)) - self._downtime

    async def refresh(self) -> None:
        """Catch up with the process that keeps the heartbeat, this one or another."""
        known = self.heartbeat
        async with self._store.reading() as tx:
            heartbeat, downtime = await tx.uptime.read()
        if self.heartbeat == known:  # else our own beat has overtaken this reading
            self.heartbeat, self._downtime = heartbeat, downtime

    async def beat(self, after_a_break: bool, missed: float = 0.0) -> None:
        """Stores a heartbeat, and adds any time lost to the downtime.

        `missed` is how long updates failed to arrive, which may reach back past earlier beats.
        """
        async with self._store.writing(durable=False) as tx:
            heartbeat, downtime = await tx.uptime.read()
            wall = self._wall()
            gap = 0.0 if heartbeat is None else wall - heartbeat
            if gap < 0:
                await tx.uptime.set_back(-gap, wall)
            lost = gap if after_a_break or not 0 <= gap <= self._longest_gap else 0.0
            if gap >= 0:
                lost = max(lost, missed)
            downtime += lost
            if abs(lost) > DEADLINES_MAY_SLIP:
                tx.uptime.move_deadlines(redraw_after=DEADLINES_MAY_SLIP)
                await tx.daily.excuse(self._calendar.days_mostly_within(wall - lost, wall))
            await tx.uptime.write(wall, downtime)
        if lost > self._longest_gap:
            log.info("back after %.0f s; every clock gets that time back", lost)
        elif gap < -1:
            log.warning("the system's clock was set back by %.0f s; play goes on", -gap)
        self.heartbeat, self._downtime = wall, downtime
