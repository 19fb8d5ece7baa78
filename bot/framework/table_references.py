"""How a button or a link names its table: the id and, after a hyphen, the table's stamp."""

import re
from dataclasses import dataclass

from table.model import Table

REFERENCE = re.compile(r"([0-9]{1,18})(?:-([0-9a-f]{1,12}))?")  # the id fits 64 bits


@dataclass(frozen=True)
class TableReference:
    id: int
    stamp: str = ""  # none in the buttons of release 1.0, nor at its tables


def reference_to(table: Table) -> str:
    return f"{table.id}-{table.stamp}" if table.stamp else str(table.id)


def read_reference(text: str) -> TableReference | None:
    match = REFERENCE.fullmatch(text)
    return TableReference(int(match[1]), match[2] or "") if match else None
