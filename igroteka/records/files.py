"""Reads records from a file or a pipe, however they were saved."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import Any

from jsonyx import detect_encoding

from games.catalogue import GAMES
from games.kit.game import Json
from games.kit.record import Record, RecordError, read_record
from igroteka.commands import CommandError
from igroteka.records.decoding import MAX_DEPTH, MAX_RECORD, Found
from igroteka.records.finding import find_records

PIECE = 2**18  # bytes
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


def add_account_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON a record")
    parser.add_argument(
        "--language", metavar="CODE", help="of the account, such as ru (default: the system's)"
    )


def print_answers(path: str, answer: Callable[[Record], Json]) -> int:
    """Prints a line of JSON for each record as it arrives, and gives the exit status."""
    status = 0
    for found in read_file(path):
        try:
            line = json.dumps(answer(record_of(found)))
        except RecordError as error:
            line, status = error_line(error), 1
        print(line, flush=True)
    return status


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


def read_stream(stream: Any) -> Iterator[Found]:
    # Four bytes tell the encoding, but a line in UTF-8 may have two, and then wait for our answer.
    head = stream.read(2)
    head += stream.read(2) if b"\0" in head or not head.isascii() else b""
    pieces = chain([head], iter(lambda: stream.read1(PIECE), b""))
    # The rules need only ASCII, so a name in an old code page is no reason to refuse a game.
    texts = codecs.iterdecode(pieces, detect_encoding(head), errors="replace")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    return find_records(map(line_ends.decode, texts))


def record_of(found: Found) -> Record:
    if found.fault:
        raise RecordError(found.fault)
    return read_record(found.data, GAMES)


def error_line(error: RecordError) -> str:
    return json.dumps({"error": str(error), "at": error.at})


def _refuse_other_forms(stream: object, path: str) -> None:
    head = stream.peek() if isinstance(stream, io.BufferedReader) else b""
    for beginning, form in OTHER_FORMS.items():
        if head.startswith(beginning):
            raise CommandError(f"{'the input' if path == '-' else path} is {form}")
