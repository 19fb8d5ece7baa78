"""Reads records from a file or a pipe, however they were saved."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

from games.record import Record, RecordError, read_record
from games.registry import GAMES
from igroteka.commands import CommandError
from igroteka.records.json_splitter import MAX_DEPTH, MAX_RECORD, Found, Splitter

# How some files begin that hold records only in another form.
OTHER_FORMS = {
    b"SQLite format 3": "a database: `igroteka export` prints the games in it as records",
    b"\x1f\x8b": "compressed: unpack it first",
    b"PK\x03\x04": "a ZIP archive: unpack it first",
}


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="one record, several, or a list of them (default: standard input); a record may have "
        f"{MAX_RECORD:,} characters and {MAX_DEPTH} levels",
    )


def read_file(path: str) -> Iterator[Found]:
    """Each record in the file, or with "-", in standard input."""
    if path == "-" and sys.stdin is None:
        raise CommandError("standard input is closed; name a file")
    empty = True
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
            _refuse_other_forms(stream, path)
            for found in read_stream(stream):
                empty = False
                yield found
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror or error}") from error
    if empty:
        print("igroteka: the input holds no records", file=sys.stderr)


def read_stream(stream: BinaryIO) -> Iterator[Found]:
    return iter(Splitter(_decoded(stream)))


def record_of(found: Found) -> Record:
    if found.fault:
        raise RecordError(found.fault)
    return read_record(found.data, GAMES)


def error_line(error: RecordError) -> str:
    return json.dumps({"error": str(error), "at": error.at})


def _refuse_other_forms(stream: BinaryIO, path: str) -> None:
    head = stream.peek() if isinstance(stream, io.BufferedReader) else b""
    for beginning, form in OTHER_FORMS.items():
        if head.startswith(beginning):
            raise CommandError(f"{'the input' if path == '-' else path} is {form}")


def _decoded(stream: BinaryIO) -> io.TextIOWrapper:
    # Never wait for more bytes than the shortest line has: the writer may be waiting for us.
    head = stream.read(2)
    if head.isascii() and b"\0" not in head:
        encoding = "utf-8"
    else:
        head += stream.read(2)
        encoding = json.detect_encoding(head)
    # The rules need only ASCII, so a name in an old code page is no reason to refuse a game.
    return io.TextIOWrapper(io.BufferedReader(_Rewound(head, stream)), encoding, errors="replace")


class _Rewound(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: Any) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # Not `readinto1`, which may wait on the pipe although it already has bytes to give.
        data = self._head.read(len(buffer)) or self._rest.read1(len(buffer))
        buffer[: len(data)] = data
        return len(data)
