"""Databases and their backups, for the tests of keeping and restoring them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.releases.snapshot import FOLDER


def released(path, name="schema-8"):
    return Path(shutil.copy(FOLDER / f"{name}.sqlite", path))


def rows(path, sql="SELECT table_id, number, entry FROM log ORDER BY 1, 2"):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def spoil(path, table="log"):
    """Overwrites the table's first page. The file still opens."""
    [(page,)] = rows(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def leave_a_wal(path):
    """As `kill -9` does: the last change is in the `-wal` alone."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; DELETE FROM log WHERE number > 3")
        left = {file: file.read_bytes() for file in (Path(path), Path(f"{path}-wal"))}
    for file, content in left.items():
        file.write_bytes(content)


def contents(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file() and file.suffix != ".lock")
    return {file: file.read_bytes() for file in files}
