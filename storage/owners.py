"""The people who run the bot, the links that make one, and the troubles that they know of."""

from storage.queries import Queries
from table.model import PersonId

LINKS_KEPT = 10  # each start of a bot with no owner adds one


class Owners(Queries):
    async def all(self) -> list[PersonId]:
        return await self._column("SELECT person_id FROM owners ORDER BY person_id")

    async def reachable(self) -> list[PersonId]:
        return await self._column(
            "SELECT id FROM owners JOIN people ON id = person_id WHERE reachable = TRUE ORDER BY id"
        )

    async def has(self, person: PersonId | None) -> bool:
        return await self._any("SELECT 1 FROM owners WHERE person_id = ?", person)

    async def add(self, person: PersonId) -> None:
        sql = "INSERT INTO owners (person_id) VALUES (?) ON CONFLICT DO NOTHING"
        await self._db.run(sql, person)

    async def remove(self, person: PersonId) -> None:
        await self._db.run("DELETE FROM owners WHERE person_id = ?", person)

    async def add_link(self, digest: str, now: float) -> None:
        await self._db.run(
            "DELETE FROM owner_links WHERE digest NOT IN"
            " (SELECT digest FROM owner_links ORDER BY made_at DESC LIMIT ?)",
            LINKS_KEPT - 1,
        )
        await self._db.run("INSERT INTO owner_links (digest, made_at) VALUES (?, ?)", digest, now)

    async def take_link(self, digest: str) -> bool:
        """Of two transactions that race for it, one gets it."""
        sql = "DELETE FROM owner_links WHERE digest = ? RETURNING 1"
        return await self._any(sql, digest)

    async def void_links(self) -> None:
        await self._db.run("DELETE FROM owner_links")

    async def troubles(self) -> set[str]:
        return set(await self._column("SELECT name FROM troubles"))

    async def set_trouble(self, name: str, present: bool) -> None:
        await self._db.run("DELETE FROM troubles WHERE name = ?", name)
        if present:
            await self._db.run("INSERT INTO troubles (name) VALUES (?)", name)

    async def downtime_untold(self) -> float:
        return sum(await self._column("SELECT downtime - downtime_told FROM uptime, installation"))

    async def mark_downtime_told(self, seconds: float) -> None:
        await self._db.run("UPDATE installation SET downtime_told = downtime_told + ?", seconds)
