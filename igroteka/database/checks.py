"""Tells a database that an operator has set up wrongly from a fault of our own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from igroteka.config.settings import Settings
from storage.database import Database, StorageError
from storage.layout import layouts
from storage.opening import open_database
from storage.schema import migrations, version_of
from storage.store import Transaction

INSUFFICIENT_PRIVILEGE = "42501"  # PostgreSQL's SQLSTATE
OWNER_NEEDED = (
    "Put the owner of the database and its tables in IGROTEKA_DATABASE_URL; "
    "`createdb --owner USER NAME` makes a database for a user"
)


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    """A right that PostgreSQL denies inside the block is a `StorageError`."""
    database = await open_database(url)
    try:
        yield database
    except Exception as error:
        if _is_denial(error):
            raise StorageError(f"PostgreSQL: {error.args[0]}. {OWNER_NEEDED}") from None
        raise
    finally:
        await database.close()


async def own_version(database: Database) -> int:
    """The schema's version. Another program's tables may stay, unless they have our names."""
    async with database.reading() as connection:
        names = await connection.table_names()
        if "schema_version" not in names:
            if taken := names & _our_tables(len(migrations())):
                raise _foreign(min(taken))
            return 0
    try:
        async with database.reading() as connection:
            version = await version_of(connection)
    except Exception as error:  # each driver has its own, for a table of another shape
        if isinstance(error, StorageError) or _is_denial(error):
            raise
        raise _foreign("schema_version") from None
    if not isinstance(version, int) or names & _our_tables(version) == {"schema_version"}:
        raise _foreign("schema_version")
    return version


async def other_bot(database: Database, settings: Settings) -> str | None:
    """The username of the bot that the database belongs to, if the settings name another."""
    async with database.reading() as connection:
        knows_its_bot = await connection.has_table("installation")
        bot = await Transaction(connection).installation.bot() if knows_its_bot else None
    bot_id = int(settings.token.partition(":")[0] or 0)
    return bot[1] if bot and bot_id not in (0, bot[0], settings.move_to_bot) else None


async def may_create_tables(postgres: Database) -> bool:
    """Since PostgreSQL 15, only a database's owner may, unless it has been granted."""
    async with postgres.reading() as connection:
        rows = await connection.rows("SELECT has_schema_privilege(current_schema(), 'CREATE')")
    return bool(rows[0][0])


def _our_tables(version: int) -> set[str]:
    return {table.name for table in layouts(version)}


def _is_denial(error: Exception) -> bool:
    return getattr(error, "sqlstate", None) == INSUFFICIENT_PRIVILEGE


def _foreign(table: str) -> StorageError:
    return StorageError(
        f"the database has another program's table named {table}, and has not been changed. "
        "Give Igroteka a database of its own in IGROTEKA_DATABASE_URL"
    )
