"""Whether this process is doing its job, for /healthz, and the gauges of /metrics."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.framework.courier.courier import Courier
from bot.framework.metrics import Metrics
from dealer.uptime import Uptime
from dealer.waiting import Clock
from igroteka.service.backups import AutomaticBackups
from storage.database import StorageUnavailable
from storage.sqlite_files import FULL_BELOW
from storage.store import Store

STUCK_AFTER = 120.0
DATABASE_PATIENCE = 3.0


@dataclass(frozen=True)
class Health:
    store: Store
    uptime: Uptime
    wall: Clock
    courier: Callable[[], Courier | None]  # `None` in a process that does not lead
    backups: AutomaticBackups | None

    async def problems(self) -> list[str]:
        """What is wrong, a line each."""
        if (status := self.backups and self.backups.status()) and status.free_bytes < FULL_BELOW:
            return ["the disk is full"]
        try:
            async with asyncio.timeout(DATABASE_PATIENCE), self.store.reading() as tx:
                waiting_since = await tx.inbox.waiting_since()
        except (StorageUnavailable, TimeoutError):
            return ["the database is away"]
        now, problems = self.wall(), []
        if waiting_since is not None and now - waiting_since > STUCK_AFTER:
            problems.append("intake is stuck: stored updates are not being handled")
        if courier := self.courier():
            # The leader's heartbeat stops when no updates reach it, or when it cannot write.
            if min(now - (self.uptime.heartbeat or 0), courier.age()) > STUCK_AFTER:
                problems.append("intake is stuck: updates do not arrive, or cannot be stored")
            if courier.stuck_for() > STUCK_AFTER:
                problems.append("the courier is stuck: messages are not being delivered")
        return problems

    async def measure(self, metrics: Metrics) -> None:
        courier = self.courier()
        metrics.leader.set(courier is not None)
        metrics.backlog.set(courier.backlog if courier else 0)
        metrics.pace.set(courier.pace.share() if courier else 0)
        if status := self.backups and self.backups.status():
            metrics.last_backup.set(status.newest.made_at if status.newest else 0)
            metrics.backup_failed.set(status.failure is not None)
            metrics.disk_free.set(status.free_bytes)
        with suppress(StorageUnavailable, TimeoutError):  # the last count stands
            async with asyncio.timeout(DATABASE_PATIENCE), self.store.reading() as tx:
                metrics.live_tables.set(await tx.tables.count_live())
