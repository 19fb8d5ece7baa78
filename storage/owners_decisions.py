"""Who owns the bot and who may play, carried over a restore.

Otherwise an old backup would bring back a removed owner, lift a ban, or open a closed bot.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from storage.database import Connection, Row

COLUMNS = (
    ("owners", "person_id"),
    ("bans", "chat_id"),
    ("served_groups", "chat_id"),
    ("passes", "person_id, may_invite"),
)


@dataclass(frozen=True)
class OwnersDecisions:
    closed: bool
    rows: Mapping[str, Sequence[Row]]  # by table


async def read_decisions(db: Connection) -> OwnersDecisions | None:
    """`None` without an owner, as on a new machine, where the backup knows better."""
    if not (await db.has_table("owners") and await db.rows("SELECT 1 FROM owners")):
        return None
    [(closed,)] = await db.rows("SELECT closed FROM installation")
    rows = {table: await db.rows(f"SELECT {columns} FROM {table}") for table, columns in COLUMNS}
    return OwnersDecisions(bool(closed), rows)


async def write_decisions(db: Connection, decisions: OwnersDecisions) -> None:
    await db.run("UPDATE installation SET closed = ?", decisions.closed)
    for table, columns in COLUMNS:
        await db.run(f"DELETE FROM {table}")
        places = ", ".join("?" for _ in columns.split(", "))
        rows = [tuple(row) for row in decisions.rows[table]]
        await db.run_many(f"INSERT INTO {table} ({columns}) VALUES ({places})", rows)
