"""Copies one moment of a database into an empty one, of either engine, and checks the copy."""

from collections.abc import Awaitable, Callable
from itertools import zip_longest

from storage.database import Connection, Database, Row, StorageError
from storage.layout import Layout, layouts
from storage.schema import upgrade, version_of

BATCH = 500

Progress = Callable[[int, int], None]  # steps made and steps in all; a row is copied, then checked


async def copy_database(
    source: Database,
    target: Database,
    progress: Progress = lambda done, total: None,
    make_way: Callable[[Connection], Awaitable[None]] | None = None,
) -> dict[str, int]:
    """Returns how many rows each table has. The target gets everything, or stays as it was.

    The copy keeps the schema version of its source, and is migrated when a bot starts on it.
    The target must be empty, unless `make_way` drops our tables in it.
    """
    async with source.snapshot() as old:
        version = await version_of(old)
        if version == 0:
            raise StorageError(
                "The database holds nothing of Igroteka's, so there is nothing to copy"
            )
        tables = layouts(version)
        counts = {t.name: (await old.rows(f"SELECT COUNT(*) FROM {t.name}"))[0][0] for t in tables}
        done, total = 0, 2 * sum(counts.values())

        def advance(rows: int) -> None:
            nonlocal done
            done += rows
            progress(done, total)

        async with target.transaction(durable=True) as new:
            await new.lock_schema()
            await (make_way or _check_is_empty)(new)
            await upgrade(new, 0, version)
            for table in reversed(tables):
                await new.run(f"DELETE FROM {table.name}")  # the rows that migrations put in
            for table in tables:
                await _copy(table, old, new, advance)
            for table in tables:
                await _compare(table, old, new, advance)
    return counts


async def _check_is_empty(new: Connection) -> None:
    if found := sorted(await new.table_names()):
        raise StorageError(
            f"The database to copy into is not empty: it has a table named {found[0]}."
            " It has not been changed. Create a new database, and copy before a bot starts on it"
        )


async def _copy(
    table: Layout, old: Connection, new: Connection, advance: Callable[[int], None]
) -> None:
    async for rows in old.batches(table.select, BATCH):
        await new.run_many(table.insert, map(table.typed, rows))
        advance(len(rows))
    if table.serial:
        # Old buttons carry the ids of tables that are gone, so those stay used too.
        last = await old.last_serial(table.name, table.serial)
        await new.set_last_serial(table.name, table.serial, last)


async def _compare(
    table: Layout, old: Connection, new: Connection, advance: Callable[[int], None]
) -> None:
    originals, copies = old.batches(table.select, BATCH), new.batches(table.select, BATCH)
    none: list[Row] = []
    number = 0
    while True:
        these, those = await anext(originals, none), await anext(copies, none)
        if not these and not those:
            return
        for original, copied in zip_longest(these, those):
            number += 1
            if original != copied:
                raise StorageError(
                    f"Row {number} of the table {table.name} differs in the copy,"
                    " so the copy has been undone"
                )
        advance(len(these))
