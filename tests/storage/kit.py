import contextlib

from games.catalogue import GAMES
from storage.opening import open_database
from storage.schema import migrate
from storage.store import Store

PAUSE = "INSERT INTO pauses (chat_id, until) VALUES (?, ?)"


@contextlib.asynccontextmanager
async def opened(home):
    """`home` is the `database` fixture, or a URL for a driver that runs on real time."""
    database = await (open_database(home) if isinstance(home, str) else home.open())
    try:
        yield database
    finally:
        await database.close()


@contextlib.asynccontextmanager
async def migrated(home):
    async with opened(home) as database:
        await migrate(database)
        yield database


@contextlib.asynccontextmanager
async def store_in(home):
    async with migrated(home) as database:
        yield Store(database, GAMES)


async def read(database, sql, *parameters):
    async with database.reading() as connection:
        return [tuple(row) for row in await connection.rows(sql, *parameters)]


async def write(database, sql, *parameters, durable=True):
    async with database.transaction(durable) as connection:
        return [tuple(row) for row in await connection.rows(sql, *parameters)]


async def table_names(database):
    async with database.reading() as connection:
        return await connection.table_names()


async def everything(database):
    """Every row of every table, found without the code that copies them."""
    return {
        name: sorted(await read(database, f"SELECT * FROM {name}"), key=_either_engine)
        for name in await table_names(database)
    }


def _either_engine(row):
    return repr([float(value) if isinstance(value, int) else value for value in row])
