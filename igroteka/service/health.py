"""Whether this process is doing its job, for /healthz, and the gauges of /metrics."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.framework.courier.courier import Courier
from bot.framework.metrics import Metrics
from dealer.uptime import Uptime
from dealer.waiting import Clock
from igroteka.service.backups import BackupKeeper
from storage.database import StorageUnavailable
from storage.sqlite_files import FULL_BELOW
from storage.store import Store

STUCK_AFTER = 120.0
DATABASE_PATIENCE = 3.0


class Health:
    def __init__(
        self,
        store: Store,
        uptime: Uptime,
        wall: Clock,
        courier: Callable[[], Courier | None],
        backups: BackupKeeper | None,
    ) -> None:
        """`courier` gives `None` in a process that does not lead."""
        self._store = store
        self._uptime = uptime
        self._wall = wall
        self._courier = courier
        self._backup_status = backups.status if backups else lambda: None

    async def problems(self) -> list[str]:
        """What is wrong, a line each."""
        if (status := self._backup_status()) and status.free_bytes < FULL_BELOW:
            return ["the disk is full"]
        try:
            async with asyncio.timeout(DATABASE_PATIENCE), self._store.reading() as tx:
                waiting_since = await tx.inbox.waiting_since()
        except (StorageUnavailable, TimeoutError):
            return ["the database is away"]
        now, problems = self._wall(), []
        if waiting_since is not None and now - waiting_since > STUCK_AFTER:
            problems.append("intake is stuck: stored updates are not being handled")
        if courier := self._courier():
            # The leader stores a heartbeat only while updates reach it and the database takes
            # writes.
            if min(now - (self._uptime.heartbeat or 0), courier.age()) > STUCK_AFTER:
                problems.append("intake is stuck: updates do not arrive, or cannot be stored")
            if courier.stuck_for() > STUCK_AFTER:
                problems.append("the courier is stuck: messages are not being delivered")
        return problems

    async def measure(self, metrics: Metrics) -> None:
        courier = self._courier()
        metrics.leader.set(courier is not None)
        metrics.backlog.set(courier.backlog if courier else 0)
        metrics.pace.set(courier.pace.share() if courier else 0)
        if status := self._backup_status():
            metrics.last_backup.set(status.newest.made_at if status.newest else 0)
            metrics.backup_failed.set(status.failure is not None)
            metrics.disk_free.set(status.free_bytes)
        with suppress(StorageUnavailable, TimeoutError):  # the last count stands
            async with asyncio.timeout(DATABASE_PATIENCE), self._store.reading() as tx:
                metrics.live_tables.set(await tx.tables.count_live())
