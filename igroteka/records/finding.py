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

_LONG_NUMBER = f"a number of over {MAX_DIGITS} digits"
# Files that were joined have byte-order marks inside.
_PUNCTUATION = re.compile(r"[\s\ufeff,]+|\]|\[(?=[ \t]*(?:[{\n]|\Z))")
_STRAY_TEXT = re.compile(r"[ \t\ufeff,]*+([^{\n].*)")
# Half a string, a number or a word: the parser refuses it at its beginning.
_CUT_WORD = re.compile(r'\s*+(?:"(?:[^"\\\n]++|\\.?)*+|[\w.+-]*+)')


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
        self._text, self._line, self._column = "", 1, 0  # what is not yet used, and its place
        self._list_line = 0  # where the list that we are in was opened

    def __iter__(self) -> Iterator[Found]:
        while self._text or self._read_more():
            line = self._line
            if mark := _PUNCTUATION.match(self._text):
                self._list_line = {"[": line, "]": 0}.get(mark[0], self._list_line)
                self._use(mark.end())
                continue
            try:
                yield Found(line, self._record())
            except (ValueError, RecursionError) as error:
                yield Found(line, fault=self._cause(error))
                self._skip_broken_record()
        if self._list_line:
            yield Found(self._list_line, fault=f"the list on line {self._list_line} never ends")

    def _record(self) -> Any:
        data, length = self._parse()
        _check_limits(data)
        if not self._list_line and (stray := _STRAY_TEXT.match(self._text, length)):
            raise ValueError(f"stray text {quoted(stray[1])} after it")
        if not isinstance(data, dict):
            raise ValueError  # `_cause` quotes it
        self._use(length)
        return data

    def _parse(self) -> tuple[Any, int]:
        while True:
            goes_on, text = self._may_go_on(), self._text[:MAX_RECORD]
            text = text if goes_on else text.partition("\n")[0]
            try:
                return json.JSONDecoder().raw_decode(text)
            except json.JSONDecodeError as error:
                if not _CUT_WORD.fullmatch(text, error.pos):
                    raise
                if len(text) == MAX_RECORD:
                    raise ValueError(f"over {MAX_RECORD:,} characters") from None
                if not (goes_on and self._read_more()):
                    raise
            except ValueError:  # Python has a limit of its own, which is far higher
                raise ValueError(_LONG_NUMBER) from None

    def _may_go_on(self) -> bool:
        """Whether the record may continue past its first line.

        If not, don't wait for more input.
        """
        line, ended, _ = self._text.partition("\n")
        return not ended or (line.startswith("{") and line.rstrip().endswith(("{", "[", ",")))

    def _cause(self, error: Exception) -> str:
        line = self._line
        if isinstance(error, RecursionError):
            return f"line {line} is nested over {MAX_DEPTH} levels deep"
        if not self._text.startswith("{"):
            written = self._text.partition("\n")[0].strip()
            return f"line {line} is not a record: {quoted(written)}"
        if not isinstance(error, json.JSONDecodeError):
            return f"the record on line {line} has {error}"
        following = self._record_start().search(error.doc, 1)
        end = following.start() if following else len(error.doc)
        if error.pos >= end or error.msg.startswith("Unterminated"):
            return f"the JSON on line {line} is cut short: a bracket or a quote is never closed"
        column = error.colno + (self._column if error.lineno == 1 else 0)
        cause = error.msg.removesuffix(" at").lower()
        return f"not JSON at line {line + error.lineno - 1}, column {column}: {cause}"

    def _record_start(self) -> re.Pattern[str]:
        """Records begin with one of the format's keys, or with the same key as their neighbour."""
        own = re.match(r'\{\s*"(\w{1,100})"', self._text)
        keys = f"format|game|players|first|options|names|log|{own[1] if own else 'id'}"
        return re.compile(rf'\{{\s*"(?:{keys})"\s*:')

    def _skip_broken_record(self) -> None:
        start = self._record_start()
        if not self._list_line and not ("\n" in self._text and self._may_go_on()):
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
        used, self._text = self._text[:length], self._text[length:]
        self._line += used.count("\n")
        self._column = len(used.rpartition("\n")[2]) + (0 if "\n" in used else self._column)


def _check_limits(data: Any, depth: int = 1) -> None:
    if isinstance(data, int) and len(str(abs(data))) > MAX_DIGITS:
        raise ValueError(_LONG_NUMBER)
    if isinstance(data, dict | list):
        if depth > MAX_DEPTH:
            raise RecursionError
        for inner in data.values() if isinstance(data, dict) else data:
            _check_limits(inner, depth + 1)
