"""Says where each record of a text begins, and where to resume after a broken one."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from igroteka.records.decoding import Found, decode

LONGEST_START = 1000  # characters of a record's bracket and first key
# No JSON goes on past a byte-order mark, so this makes an unfinished record a broken one.
_END = "\n\ufeff\n"
# Files that were joined have byte-order marks inside.
_BETWEEN_RECORDS = re.compile(r"[\s\ufeff,]+|\]|\[(?=[ \t]*(?:[{\n]|\Z))")
_SPANS_LINES = re.compile(r"(?=\{).*[{\[,][ \t]*\n")


def find_records(pieces: Iterable[str]) -> Iterator[Found]:
    """Each object in a text that arrives in pieces, or in a list there, as soon as it is whole."""
    text, line = "", 1  # what is not yet used, and where it begins
    list_line = 0  # where the list that we are in was opened
    resume_at = None  # set while a broken record is being skipped
    for piece in chain(pieces, [_END]):
        text += piece
        while text:
            if resume_at and (start := resume_at.search(text, 1)):
                used, resume_at = start.start(), None
            elif resume_at:
                if (used := len(text) - LONGEST_START) <= 0:
                    break
            elif mark := _BETWEEN_RECORDS.match(text):
                used, list_line = mark.end(), {"[": line, "]": 0}.get(mark[0], list_line)
            elif found := decode(_extent(text), line, bool(list_line), _record_start(text)):
                yield found
                used = found.length
                resume_at = _after_broken(text, bool(list_line)) if found.fault else None
            else:
                break
            text, line = text[used:], line + text.count("\n", 0, used)
    if list_line and not resume_at:
        yield Found(list_line, fault=f"the list on line {list_line} never ends")


def _extent(text: str) -> str:
    """As much as the first record may take: only its own line, unless that shows it to go on."""
    first_line, line_end, _ = text.partition("\n")
    return first_line + _END if line_end and not _SPANS_LINES.match(text) else text


def _record_start(text: str) -> re.Pattern[str]:
    """Records begin with one of the format's keys, or with the same key as their neighbour."""
    own = re.match(r'\{\s*"(\w{1,100})"', text)
    keys = f"format|game|players|first|options|names|log|{own[1] if own else 'id'}"
    return re.compile(rf'\{{\s*"(?:{keys})"\s*:')


def _after_broken(text: str, in_list: bool) -> re.Pattern[str]:
    start = _record_start(text)
    if in_list or _SPANS_LINES.match(text):
        return start
    # The next line that is not part of the broken record, whatever that line holds.
    return re.compile(rf"(?<=\n)(?:[^\s}}]|[ \t]*+{start.pattern})")
