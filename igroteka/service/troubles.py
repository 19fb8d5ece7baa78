"""Looks for what only an owner can mend, and runs `doctor`'s checks for the owner's panel."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from math import inf

from bot.features.owner.announcements import (
    Trouble,
    tell_of_downtime,
    tell_of_requests,
    tell_of_trouble,
)
from bot.framework.api import Api
from bot.framework.diagnostics import Checkup, Finding, check_telegram
from bot.miniapp.diagnostics import check_main_app
from dealer.intake_status import IntakeStatus
from dealer.waiting import Clock, retry_storage
from igroteka.config.settings import Settings
from igroteka.service.backups import AutomaticBackups, check_backups
from igroteka.service.logs import one_line
from storage.sqlite_files import MEGABYTE
from storage.store import Store

CheckAddress = Callable[[str, str], Awaitable[Finding]]  # with a token, it tries the stream too

# A trouble begins at one threshold and ends at another, so that it is not reported again and again.
DISK_LOW, DISK_ENOUGH = 200 * MEGABYTE, 400 * MEGABYTE
MANY_ERRORS, ERRORS_WITHIN, CALM_FOR = 5, 600, 3600
ADDRESS_CHECKS_IN_A_ROW = 3
LONG_DOWN = 1800
NOTICEABLY_DOWN = 60


class RecentErrors(logging.Handler):
    def __init__(self, clock: Clock) -> None:
        super().__init__(logging.ERROR)
        self._clock = clock
        self._last = clock()  # nothing is known of the time before the start
        self._times = deque([-inf] * MANY_ERRORS, MANY_ERRORS)

    def emit(self, record: logging.LogRecord) -> None:
        self._last = self._clock()
        self._times.append(self._last)

    def keep_coming(self) -> bool | None:
        """True if errors are frequent, False after a calm spell, and `None` in between."""
        if self._clock() - self._times[0] < ERRORS_WITHIN:
            return True
        return False if self._clock() - self._last >= CALM_FOR else None


@dataclass
class TroubleMonitor:
    settings: Settings
    store: Store
    api: Api
    wall: Clock
    backups: AutomaticBackups | None
    check_address: CheckAddress
    _address_failed: list[bool] = field(default_factory=list)  # the latest checks

    async def check_up(self) -> Checkup:
        """Without `doctor`'s look into the database's files, which would drop SQLite's locks."""
        settings = self.settings
        findings = await check_telegram(self.api, settings.webhook_url)
        if settings.app_url:
            findings.append(await self.check_address(settings.app_url, settings.token))
            findings.append(check_main_app(self.api.bot.bot, settings.app_url))
        findings.append(Finding("database", "up to date, and in use"))
        if self.backups:
            findings += check_backups(settings, self.wall())
        status = self.backups.status() if self.backups else None
        return Checkup(
            [replace(each, text=one_line(each.text, settings)) for each in findings],
            status.newest.made_at if status and status.newest else None,
        )

    async def run(self, every: float, intake: IntakeStatus) -> None:
        errors = RecentErrors(asyncio.get_running_loop().time)
        logging.getLogger().addHandler(errors)
        try:
            await retry_storage(self._tell_of_downtime)
            while True:
                await asyncio.sleep(every)
                await retry_storage(self._tell_of_downtime)
                await retry_storage(lambda: self._look(errors, intake.receiving))
        finally:
            logging.getLogger().removeHandler(errors)

    async def _tell_of_downtime(self) -> None:
        async with self.store.reading() as tx:
            seconds = await tx.owners.downtime_untold()
        if abs(seconds) > NOTICEABLY_DOWN:
            async with self.store.writing() as tx:
                await tx.owners.mark_downtime_told(seconds)
                if seconds >= LONG_DOWN:
                    await tell_of_downtime(tx, seconds, self.wall())

    async def _look(self, errors: RecentErrors, online: bool) -> None:
        async with self.store.reading() as tx:
            if not await tx.owners.reachable():
                return
            known, requests = await tx.owners.troubles(), await tx.access_requests.any_new()
        found = {
            **self._look_at_the_disk(),
            Trouble.ERRORS: errors.keep_coming(),
            Trouble.ADDRESS: await self._address_fails() if online else None,
        }
        news = {t: now for t, now in found.items() if now is not None and now != (t in known)}
        if news or requests:
            async with self.store.writing() as tx:
                await tell_of_requests(tx, self.wall())
                for trouble, present in news.items():
                    await tell_of_trouble(tx, trouble, present, self.wall())

    def _look_at_the_disk(self) -> dict[Trouble, bool | None]:
        status = self.backups.status() if self.backups else None
        if status is None:
            return {Trouble.BACKUP: False, Trouble.DISK: False}
        free = status.free_bytes
        low = None if DISK_LOW <= free < DISK_ENOUGH else free < DISK_LOW
        return {Trouble.BACKUP: status.failure is not None, Trouble.DISK: low}

    async def _address_fails(self) -> bool | None:
        """`None` until the last few checks agree."""
        if not self.settings.app_url:
            return False
        failed = bool((await self.check_address(self.settings.app_url, "")).remedy)
        self._address_failed = [*self._address_failed, failed][-ADDRESS_CHECKS_IN_A_ROW:]
        return failed if self._address_failed == [failed] * ADDRESS_CHECKS_IN_A_ROW else None
