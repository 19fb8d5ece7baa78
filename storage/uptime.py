"""The stored heartbeat, and the time lost to outages."""

from storage.queries import Queries
from storage.subjects import About

# Times on the wall clock that something is waiting for, or has been waiting since.
WAITS = (
    ("tables", "think_at", "think_at IS NOT NULL"),
    ("messages", "due_at", "due_at IS NOT NULL"),
    ("pages", "seen_at", "TRUE"),
    ("pages", "stale_since", "stale_since IS NOT NULL"),
    ("pages", "called_at", "called_at IS NOT NULL"),
    ("inbox", "received_at", "body IS NOT NULL"),
    ("subscriptions", "called_at", "called_at > 0"),
)


class UptimeRow(Queries):
    async def read(self) -> tuple[float | None, float]:
        self._db.reads(About.DEADLINES)
        heartbeat, downtime = (await self._db.rows("SELECT heartbeat, downtime FROM uptime"))[0]
        return heartbeat, downtime

    async def write(self, heartbeat: float, downtime: float) -> None:
        await self._db.run("UPDATE uptime SET heartbeat = ?, downtime = ?", heartbeat, downtime)

    def move_deadlines(self, redraw_after: float) -> None:
        """The messages that show one are drawn again."""
        self._db.changes(About.DEADLINES)
        self._db.redraw_after = redraw_after

    async def set_back(self, seconds: float, now: float) -> None:
        """The wall clock was set back, and whatever waits on it follows."""
        for table, column, where in WAITS:
            await self._db.run(f"UPDATE {table} SET {column} = {column} - ? WHERE {where}", seconds)
        # A pause that began since the change is right already, and must not be cut short.
        await self._db.run(
            "UPDATE pauses SET until = until - ? WHERE until > ?", seconds, now + seconds / 2
        )
        self._wakeups.think_at = now
