"""The stored heartbeat, and the time lost to outages."""

from storage.database import Connection


class UptimeRow:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def read(self) -> tuple[float | None, float]:
        heartbeat, downtime = (await self._db.rows("SELECT heartbeat, downtime FROM uptime"))[0]
        return heartbeat, downtime

    async def write(self, heartbeat: float, downtime: float) -> None:
        await self._db.run("UPDATE uptime SET heartbeat = ?, downtime = ?", heartbeat, downtime)
