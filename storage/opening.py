"""From a database's URL to the driver that serves it."""

import sys
from pathlib import Path

from storage.database import Database, StorageError
from storage.sqlite import SqliteDatabase

SQLITE_PREFIX = "sqlite:///"
POSTGRES_PREFIXES = ("postgresql://", "postgres://")


def sqlite_path(url: str) -> Path | None:
    """The file that a URL names, or None if it names a PostgreSQL database.

    >>> sqlite_path("sqlite:///games.db").name
    'games.db'
    """
    if url.startswith(POSTGRES_PREFIXES):
        return None
    if url.startswith(SQLITE_PREFIX) and (name := url.removeprefix(SQLITE_PREFIX)):
        if name == ":memory:":
            raise StorageError("The database must be a file: games kept in memory would be lost")
        return Path(name).expanduser()
    # The URL is not quoted, since it may hold a password.
    raise StorageError(
        "The database's URL must look like sqlite:///relative.db, sqlite:////absolute.db"
        " or postgresql://user:password@host/database"
    )


async def open_database(url: str) -> Database:
    """Connect, leaving the schema as it is. A missing SQLite file is made, with its folder."""
    path = sqlite_path(url)
    if path is None:
        return await _open_postgres(url)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot make the folder {path.parent}: {error.strerror}") from error
    return await SqliteDatabase.open(path)


async def _open_postgres(url: str) -> Database:
    try:
        from storage.postgres import PostgresDatabase
    except ModuleNotFoundError as error:
        if error.name != "asyncpg":
            raise
        raise StorageError(
            f"PostgreSQL needs the asyncpg driver: run {sys.executable} -m pip install asyncpg"
        ) from error
    return await PostgresDatabase.open(url)
