"""Brings a database up to this release's schema, by the numbered files in `migrations/`."""

import re
from collections.abc import Iterator
from pathlib import Path

from storage.database import Connection, Database, NewerSchema, StorageError

FOLDER = Path(__file__).parent / "migrations"


def migrations() -> list[Path]:
    return sorted(FOLDER.glob("[0-9][0-9][0-9]_*.sql"))


async def version_of(connection: Connection) -> int:
    """How many migrations the database has had. One from a newer release is refused."""
    if not await connection.has_table("schema_version"):
        return 0
    version: int = (await connection.rows("SELECT version FROM schema_version"))[0][0]
    if version > len(migrations()):
        raise NewerSchema(
            f"the database was written by a newer Igroteka (schema {version}; this release knows "
            f"{len(migrations())}). It has not been changed: upgrade Igroteka to use it"
        )
    return version


async def migrate(database: Database) -> None:
    """All pending migrations are one transaction: a crash leaves the old schema whole."""
    async with database.reading() as connection:
        if await version_of(connection) == len(migrations()):
            return
    async with database.transaction(durable=True) as connection:
        await connection.lock_schema()
        version = await version_of(connection)
        # An older process would drop the messages and the fields that it does not know.
        if 0 < version < len(migrations()) and await connection.another_process_leads():
            raise StorageError(
                "an older Igroteka is running on this database, and this release has to change its "
                "tables. Nothing has been changed: stop every older process, then start this one"
            )
        await upgrade(connection, version, len(migrations()))


async def upgrade(connection: Connection, version: int, wanted: int) -> None:
    for statement in statements(version, wanted):
        await connection.run(statement)


def statements(version: int, wanted: int) -> Iterator[str]:
    """What takes a database from one version to a later one."""
    if version == 0:
        yield "CREATE TABLE schema_version (version INTEGER NOT NULL)"
        yield "INSERT INTO schema_version (version) VALUES (0)"
    for migration in migrations()[version:wanted]:
        script = re.sub(r"--.*", "", migration.read_text(encoding="utf-8"))
        yield from filter(str.strip, script.split(";"))
    yield f"UPDATE schema_version SET version = {wanted}"
