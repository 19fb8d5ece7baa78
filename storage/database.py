"""What the store needs from a database engine.

All SQL is written once, in what SQLite and PostgreSQL have in common, with `?` for a parameter.
A driver fills in three words:

- `{serial}`: a primary key that counts up and is never used twice.
- `{lock}`: ends a SELECT whose rows the transaction means to change. If it finds none,
  the same SELECT in another transaction waits all the same. Reading ignores it.
- `{bytewise}`: follows a text column in ORDER BY, for the same order on every server.

On PostgreSQL a transaction is READ COMMITTED, so a row that is read and then written needs
`{lock}`. Take locks in the order person, chat, table, messages: a deadlock is tried again, but
costs a second first.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = Sequence[Any]


class StorageError(Exception):
    """The database cannot be used as it is. The text says how to mend it."""


class StorageUnavailable(StorageError):
    """The database is full, locked or out of reach. The same work may succeed later."""


class DatabaseDamaged(StorageError):
    """Waiting will not help: only a backup will."""


class NewerSchema(StorageError):
    """A later release has written the database."""


class Connection(Protocol):
    async def rows(self, sql: str, *parameters: object) -> Sequence[Row]: ...

    async def run(self, sql: str, *parameters: object) -> None: ...

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None: ...

    def batches(self, sql: str, size: int) -> AsyncIterator[Sequence[Row]]:
        """A result too long to hold at once. For a transaction or a snapshot."""

    async def lock_schema(self) -> None:
        """Keep other processes from migrating until this transaction ends, however long it is."""

    async def another_process_leads(self) -> bool:
        """If none does, none can until this transaction ends."""

    async def table_names(self) -> set[str]: ...

    async def has_table(self, name: str) -> bool: ...

    async def last_serial(self, table: str, column: str) -> int:
        """The highest number that a `{serial}` has given out, even to a row deleted since."""

    async def set_last_serial(self, table: str, column: str, last: int) -> None: ...

    async def tell_other_processes(self) -> None:
        """Once this transaction commits, wake the process that leads, if it is another."""

    async def broadcast(self, text: str) -> None:
        """Once this transaction commits, tell every process that listens. Nothing is stored."""


class Database(Protocol):
    def transaction(self, durable: bool) -> AbstractAsyncContextManager[Connection]:
        """Commits on the way out. One that is not `durable` may be undone by a power cut."""

    def reading(self) -> AbstractAsyncContextManager[Connection]:
        """Each statement sees what was committed before it."""

    def snapshot(self) -> AbstractAsyncContextManager[Connection]:
        """Every statement sees what the first one saw, and no writer is held up."""

    async def wipe_deleted(self, rebuild_up_to: float) -> bool:
        """Clears deleted rows out of the files. False if scraps of them may be left.

        Only a rebuild is sure to clear all. It holds up every writer, so it is done only for a
        database of at most that many bytes.
        """

    async def lead(self, work: Callable[[], Awaitable[None]], wake: Callable[[], None]) -> None:
        """Run `work` for as long as this process is the one that leads, until cancelled.

        `wake` is called when another process has left the leader something to do.
        """

    async def listen(self, on_broadcast: Callable[[str | None], None]) -> None:
        """Pass on each broadcast, or `None` when some may have been missed, until cancelled.

        It returns at once where there can be no other process.
        """

    async def close(self) -> None: ...
