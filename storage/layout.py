"""The tables and columns of a schema version, read off a scratch database built by migrations."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter

from storage.database import Row
from storage.schema import statements
from storage.sqlite import TABLE_NAMES, in_dialect


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    key: int  # its place in the primary key, from 1; or 0


@dataclass(frozen=True)
class Layout:
    name: str
    columns: tuple[Column, ...]
    serial: str | None

    @property
    def select(self) -> str:
        """Every row, in the same order on either engine."""
        keys = sorted((c for c in self.columns if c.key), key=lambda column: column.key)
        order = ", ".join(
            f"{c.name}{' {bytewise}' * (c.type == 'TEXT')}{' NULLS FIRST' * (not keys)}"
            for c in keys or self.columns
        )
        return f"SELECT {self._names} FROM {self.name} ORDER BY {order}"

    @property
    def insert(self) -> str:
        marks = ", ".join("?" * len(self.columns))
        return f"INSERT INTO {self.name} ({self._names}) VALUES ({marks})"

    def typed(self, row: Row) -> Row:
        """SQLite gives a number for a boolean, and PostgreSQL will not take one."""
        return [
            bool(value) if column.type == "BOOLEAN" and value is not None else value
            for column, value in zip(self.columns, row, strict=True)
        ]

    @property
    def _names(self) -> str:
        return ", ".join(column.name for column in self.columns)


@cache
def layouts(version: int) -> tuple[Layout, ...]:
    """Each table comes after those that it refers to."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        for statement in statements(0, version):
            scratch.execute(in_dialect(statement))
        order: TopologicalSorter[str] = TopologicalSorter()
        for (name,) in scratch.execute(TABLE_NAMES):
            parents = scratch.execute('SELECT "table" FROM pragma_foreign_key_list(?)', [name])
            order.add(name, *(parent for (parent,) in parents if parent != name))
        return tuple(_layout(scratch, name) for name in order.static_order())


def _layout(scratch: sqlite3.Connection, name: str) -> Layout:
    described = scratch.execute("SELECT name, UPPER(type), pk FROM pragma_table_info(?)", [name])
    columns = tuple(Column(*column) for column in described)
    [(definition,)] = scratch.execute("SELECT sql FROM sqlite_master WHERE name = ?", [name])
    serial = next(c.name for c in columns if c.key) if "AUTOINCREMENT" in definition else None
    return Layout(name, columns, serial)
