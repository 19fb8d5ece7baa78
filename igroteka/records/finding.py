"""Finds the records in a text, each as soon as it is whole. A broken one costs only itself."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.kit.entries import quoted

MAX_RECORD = 2_000_000  # characters
MAX_DEPTH = 64
MAX_DIGITS = 100

# Files that were joined have byte-order marks inside.
_BETWEEN_RECORDS = re.compile(r"[\s\ufeff,]+|\]|\[(?=[ \t]*(?:[{\n]|\Z))")
_STRAY_TEXT = re.compile(r"[ \t\ufeff,]*+([^{\n].*)")
_SPANS_LINES = re.compile(r"(?=\{).*[{\[,][ \t]*\n")


@dataclass(frozen=True)
class Found:
    """What stands where a record should: a JSON object, or the reason why there is none."""

    line: int
    data: Any = None
    fault: str | None = None


class RecordFinder:
    """Iterates over the objects in a text that arrives in pieces, and in any list among them."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text, self._line = "", 1  # what is not yet used, and where it begins
        self._list_line = 0  # where the list that we are in was opened

    def __iter__(self) -> Iterator[Found]:
        while self._text or self._read_more():
            if mark := _BETWEEN_RECORDS.match(self._text):
                self._list_line = {"[": self._line, "]": 0}.get(mark[0], self._list_line)
                self._use(mark.end())
                continue
            yield (found := self._next())
            if found.fault:
                self._skip_broken_record()
        if self._list_line:
            yield Found(self._list_line, fault=f"the list on line {self._list_line} never ends")

    def _next(self) -> Found:
        line = self._line
        if not self._text.startswith("{"):
            if "\n" not in self._text:  # only the beginning of the line has come so far
                self._read_more()
            written = self._text.partition("\n")[0].strip()
            return Found(line, fault=f"line {line} is not a record: {quoted(written)}")
        try:
            data, length = self._parse()
            _check_depth(data)
            if not self._list_line and (stray := _STRAY_TEXT.match(self._text, length)):
                raise ValueError(f"has stray text {quoted(stray[1])} after it")
        except RecursionError:
            return Found(line, fault=f"the record on line {line} is nested over {MAX_DEPTH} levels")
        except ValueError as cause:
            return Found(line, fault=f"the record on line {line} {cause}")
        self._use(length)
        return Found(line, data)

    def _parse(self) -> tuple[Any, int]:
        while True:
            text = self._text[:MAX_RECORD]
            first_line, newline, _ = text.partition("\n")
            if is_whole := bool(newline) and not _SPANS_LINES.match(text):
                text = first_line + newline
            try:
                return json.JSONDecoder(parse_int=_integer).raw_decode(text)
            except json.JSONDecodeError as error:
                # An error at the very end of the text may only mean that more is to come.
                final = "\n" in text[error.pos :] or self._record_start().search(text, error.pos)
                if not final and len(text) == MAX_RECORD:
                    raise ValueError(f"has over {MAX_RECORD:,} characters") from None
                if final or is_whole or not self._read_more():
                    raise ValueError(self._cause(error)) from None

    def _cause(self, error: json.JSONDecodeError) -> str:
        following = self._record_start().search(error.doc, 1)
        if rest := error.doc[error.pos : following.start() if following else None].strip():
            line, cause = self._line + error.lineno - 1, error.msg.removesuffix(" at").lower()
            return f"is not JSON: {cause} at {quoted(rest.splitlines()[0])} on line {line}"
        return "is cut short: a bracket or a quote is never closed"

    def _record_start(self) -> re.Pattern[str]:
        """Records begin with one of the format's keys, or with the same key as their neighbour."""
        own = re.match(r'\{\s*"(\w{1,100})"', self._text)
        keys = f"format|game|players|first|options|names|log|{own[1] if own else 'id'}"
        return re.compile(rf'\{{\s*"(?:{keys})"\s*:')

    def _skip_broken_record(self) -> None:
        start = self._record_start()
        if not self._list_line and not _SPANS_LINES.match(self._text):
            # Skip to the next line that is not part of the broken record, whatever that line holds.
            start = re.compile(rf"(?<=\n)(?:[^\s}}]|[ \t]*+{start.pattern})")
        while not (found := start.search(self._text, 1)):
            self._use(max(0, len(self._text) - 1000))  # the rest may be half of a start
            if not self._read_more():
                self._text, self._list_line = "", 0
                return
        self._use(found.start())

    def _read_more(self) -> bool:
        piece = next(self._pieces, "")
        self._text += piece
        return bool(piece)

    def _use(self, length: int) -> None:
        self._line += self._text.count("\n", 0, length)
        self._text = self._text[length:]


def _integer(digits: str) -> int:
    if len(digits.removeprefix("-")) > MAX_DIGITS:
        raise ValueError(f"has a number of over {MAX_DIGITS} digits")
    return int(digits)


def _check_depth(data: Any, depth: int = 1) -> None:
    if isinstance(data, dict | list):
        if depth > MAX_DEPTH:
            raise RecursionError
        for inner in data.values() if isinstance(data, dict) else data:
            _check_depth(inner, depth + 1)
