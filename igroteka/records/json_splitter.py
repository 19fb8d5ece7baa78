"""Cuts a text into JSON records, one at a time and as soon as each is whole.

A JSON parser gives up at the first fault, and a file of records should lose only the broken one.
So brackets are counted to find where each record ends, and each is parsed by itself.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from games.entries import quoted

MAX_RECORD = 2_000_000  # characters
MAX_LINE = 64_000_000  # characters: a whole list of records may stand on one line
MAX_DEPTH = 64
MAX_DIGITS = 100

_BLANK = re.compile(r"[\s\ufeff]*")  # files joined together have byte-order marks inside
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_TOKEN = re.compile(_STRING + r'|[\[\]{}"]')
_SCALAR = re.compile(_STRING + r"|[^,\]\s]*")
_AFTER_RECORD = re.compile(r"[\s\ufeff,]*(?:\{|$)")
_RECORD_KEY = re.compile(r'"(?:format|game|log)"\s*:')


@dataclass(frozen=True)
class Found:
    """What stands where a record should: a JSON value, or the reason why there is none."""

    line: int
    data: Any = None
    fault: str | None = None


class _Broken(Exception):
    """There is no telling where this record ends, so the rest of its lines are given up."""


class Splitter:
    """Iterates over the values in a text, and over the members of a list among them."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._line = ""
        self._number = 0
        self._at = 0
        self._indent = 0
        self._overlong = False
        self._list_line: int | None = None  # where the list that we are in was opened

    def __iter__(self) -> Iterator[Found]:
        last = Found(0)
        while char := self._next_character():
            number, indent = self._number, self._indent
            try:
                if self._is_punctuation(char):
                    continue
                last = self._value(char)
                yield last
            except _Broken as broken:
                last = Found(number, fault=str(broken))
                yield last
                self._skip_remains(number, indent)
        if self._list_line and not last.fault:
            yield Found(self._list_line, fault=f"the list on line {self._list_line} never ends")

    def _next_line(self) -> bool:
        while self._overlong and not self._line.endswith("\n") and self._line:
            self._line = self._text.readline(MAX_RECORD)
        self._line = self._text.readline(MAX_LINE + 1)
        self._overlong = len(self._line) > MAX_LINE and not self._line.endswith("\n")
        self._number += 1
        self._at = 0
        self._indent = self._after_blanks()
        return bool(self._line)

    def _after_blanks(self) -> int:
        blanks = _BLANK.match(self._line, self._at)
        assert blanks
        return blanks.end()

    def _next_character(self) -> str:
        while (at := self._after_blanks()) == len(self._line):
            if not self._next_line():
                return ""
        self._at = at
        return self._line[at]

    def _is_punctuation(self, char: str) -> bool:
        """Step over the character if it only holds a list of records together."""
        if self._overlong:
            raise _Broken(
                f"line {self._number} has over {MAX_LINE:,} characters; put one record on a line"
            )
        if char == "[" and not self._list_line:
            self._list_line = self._number
            self._at += 1
            first = self._after_blanks()
            if self._line[first : first + 1] not in ("{", "[", ""):
                raise _Broken(f"line {self._number} is not a record or a list of records")
        elif char == "]" and self._list_line:
            self._list_line = None
            self._at += 1
        elif char == "," and (self._list_line or self._at > self._indent):
            self._at += 1
        else:
            return False
        return True

    def _value(self, char: str) -> Found:
        number, column = self._number, self._at
        text = self._bracketed() if char in "{[" else self._scalar()
        try:
            data = json.loads(text, parse_int=_short_integer)
        except ValueError as error:
            fault = _parser_fault(error, number, column)
            if char not in "{[":
                fault = f"line {number} is not a record: {quoted(self._line[column:].strip())}"
            elif self._list_line and self._line.startswith((",", "]"), self._after_blanks()):
                return Found(number, fault=fault)
            raise _Broken(fault) from error
        if not self._list_line and not _AFTER_RECORD.match(self._line, self._at):
            rest = quoted(self._line[self._at :].strip())
            raise _Broken(f"not JSON at line {self._number}: stray text {rest}")
        return Found(number, data)

    def _scalar(self) -> str:
        scalar = _SCALAR.match(self._line, self._at, self._at + MAX_RECORD)
        assert scalar
        self._at = scalar.end()
        return scalar[0]

    def _bracketed(self) -> str:
        """The text up to the matching bracket, or as far as the record goes if it has none."""
        number, indent = self._number, self._indent
        parts: list[str] = []
        depth, room, indented = 0, MAX_RECORD, False
        while True:
            begin = self._at
            for token in _TOKEN.finditer(self._line, begin, begin + room):
                if token[0] == '"':  # a string that its line does not close
                    break
                depth += (token[0] in "{[") - (token[0] in "}]")
                if depth > MAX_DEPTH:
                    raise _Broken(f"line {self._number} is nested over {MAX_DEPTH} levels deep")
                if depth == 0:
                    self._at = token.end()
                    return "".join([*parts, self._line[begin : self._at]])
            room -= len(self._line) - begin
            if room < 0:
                raise _Broken(f"the record on line {number} has over {MAX_RECORD:,} characters")
            parts.append(self._line[begin:])
            self._at = len(self._line)
            # A line that stops anywhere else was cut short, and need not wait for the next.
            if len(parts) == 1 and not parts[0].rstrip().endswith(("{", "[", ",")):
                return parts[0].rstrip()
            indented |= indent < self._indent < len(self._line)
            if not self._next_line() or self._begins_record(indent, indented):
                return "".join(parts).rstrip()

    def _begins_record(self, indent: int, indented: bool) -> bool:
        """Whether this line is the start of the next record rather than a part of the last.

        A brace alone on its line tells that only if the last record's own lines are `indented`.
        """
        if self._indent > indent or not self._line.startswith("{", self._indent):
            return False
        alone = not self._line[self._indent + 1 :].strip()
        return indented if alone else bool(_RECORD_KEY.search(self._line))

    def _skip_remains(self, number: int, indent: int) -> None:
        """Pass over what is left of the broken record that began on line `number`."""
        if self._list_line == number:
            self._list_line = None
        if self._number > number and self._at == 0 and self._begins_record(indent, True):
            return
        many_lines = self._number > number + 1
        while self._next_line():
            rest = self._line[self._indent :]
            if rest.startswith("{") and _RECORD_KEY.search(rest):
                return
            if not rest or self._indent > indent or rest.startswith("}"):
                continue
            if not many_lines or rest.startswith(("{", "]" if self._list_line else "[")):
                return


def _short_integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise ValueError(f"a number of over {MAX_DIGITS} digits")
    return int(digits)


def _parser_fault(error: ValueError, line: int, column: int) -> str:
    """The parser's complaint about a text that begins at this line and column of the file."""
    if not isinstance(error, json.JSONDecodeError):
        return f"the record on line {line} has {error}"
    if error.pos == len(error.doc) or error.msg.startswith("Unterminated"):
        return f"the JSON on line {line} is cut short: a bracket or a quote is never closed"
    column = error.colno + (column if error.lineno == 1 else 0)
    cause = error.msg.removesuffix(" at").lower()
    return f"not JSON at line {line + error.lineno - 1}, column {column}: {cause}"
