"""A backup is one SQLite file, whichever engine it came from. It appears whole or not at all."""

from pathlib import Path
from tempfile import TemporaryDirectory

from storage.copying import Progress, copy_database
from storage.database import Database, StorageError, StorageUnavailable
from storage.installation import MARK_AS_RESTORED
from storage.sqlite import SqliteDatabase
from storage.sqlite_files import put_in_place


async def back_up(
    source: Database,
    path: Path,
    overwrite: bool = False,
    progress: Progress = lambda done, total: None,
) -> dict[str, int]:
    """Returns how many rows each table has."""
    try:
        _check_place(path, overwrite)
        with TemporaryDirectory(".partial", f".{path.name}.", path.parent) as folder:
            draft = Path(folder) / "backup.db"
            draft.touch(mode=0o600)  # it holds names and hands
            target = await SqliteDatabase.open(draft, wal=False)
            try:
                counts = await copy_database(source, target, progress)
                if "installation" in counts:
                    async with target.transaction(durable=True) as connection:
                        await connection.run(MARK_AS_RESTORED)
            finally:
                await target.close()
            _check_place(path, overwrite)
            put_in_place(draft, path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}") from error
    except StorageUnavailable as error:
        raise StorageError(f"The backup to {path} was not made: {error}") from error
    return counts


def _check_place(path: Path, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise StorageError(f"{path} is not a file: name the file to write")
    # SQLite would apply another database's journal to the backup, and ruin it.
    for journal in (Path(f"{path}-wal"), Path(f"{path}-journal")):
        if journal.exists():
            raise StorageError(f"{journal} belongs to a database in use: choose another name")
    if path.exists() and not overwrite:
        raise StorageError(f"{path} exists already: choose another name, or add --force")
