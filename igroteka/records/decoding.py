"""Has `json` decode one record, holds it to our limits, and words what is wrong with it."""

import json
import re
from dataclasses import dataclass
from typing import Any

from games.kit.entries import quoted

MAX_RECORD = 2_000_000  # characters
MAX_DEPTH = 64
MAX_DIGITS = 100

_STRAY_TEXT = re.compile(r"[ \t\ufeff,]*+([^{\n].*)")


@dataclass(frozen=True)
class Found:
    """What stands where a record should: a JSON object, or the reason why there is none."""

    line: int
    data: Any = None
    length: int = 0
    fault: str | None = None


def decode(text: str, line: int, in_list: bool, record_start: re.Pattern[str]) -> Found | None:
    """What the text begins with, or `None` if that depends on text that has yet to come."""
    text = text[:MAX_RECORD]
    if not text.startswith("{"):
        written, line_end, _ = text.partition("\n")
        fault = f"line {line} is not a record: {quoted(written.strip())}"
        return Found(line, fault=fault) if line_end or len(text) == MAX_RECORD else None
    try:
        data, length = json.JSONDecoder(parse_int=_integer).raw_decode(text)
        _check_depth(data)
        if not in_list and (stray := _STRAY_TEXT.match(text, length)):
            raise ValueError(f"has stray text {quoted(stray[1])} after it")
        return Found(line, data, length)
    except json.JSONDecodeError as error:
        cause = _cause(error, line, record_start)
    except RecursionError:
        cause = f"is nested over {MAX_DEPTH} levels"
    except ValueError as error:
        cause = str(error)
    return Found(line, fault=f"the record on line {line} {cause}") if cause else None


def _cause(error: json.JSONDecodeError, line: int, record_start: re.Pattern[str]) -> str | None:
    rest, line_end, _ = error.doc[error.pos :].partition("\n")
    if not line_end and not record_start.search(rest):  # the text may only have run out
        return f"has over {MAX_RECORD:,} characters" if len(error.doc) == MAX_RECORD else None
    reason, where = error.msg.removesuffix(" at").lower(), f"on line {line + error.lineno - 1}"
    if not rest and error.lineno > 1:  # a line's end is wrong only inside a string
        return f"is cut short: a quote {where} is never closed"
    # An open quote takes in the next record's bracket, so the error may lie within that start.
    starts = record_start.finditer(error.doc, 1)
    if not rest.strip(" \ufeff") or any(each.start() <= error.pos < each.end() for each in starts):
        return "is cut short: a bracket or a quote is never closed"
    return f"is not JSON: {reason} at {quoted(rest[:25])} {where}"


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
