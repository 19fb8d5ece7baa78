import gzip
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from igroteka.records import decoding, files
from igroteka.records.files import read_stream


def sample(name):
    log = [{"deal": {"hands": [[1, 2], [3]]}}, {"seat": 0, "pass": True}]
    return {"format": 1, "game": "pearls", "names": [name, 'Ёж "}]{[" \\'], "log": log}


A, B, C = map(sample, "abc")


def line(value):
    return json.dumps(value, ensure_ascii=False) + "\n"


def pretty(value, indent=2):
    return json.dumps(value, indent=indent) + "\n"


def read(text):
    """What is found: the data, or the text of the fault."""
    data = text if isinstance(text, bytes) else text.encode()
    return [found.fault or found.data for found in read_stream(io.BytesIO(data))]


LAYOUTS = {
    "one a line": line(A) + line(B),
    "no last newline": line(A) + line(B).strip(),
    "blank lines": "\n  \n" + line(A) + "\n\t\n" + line(B) + "\n",
    "side by side": line(A).strip() + line(B),
    "commas between": line(A).strip() + ",\n" + line(B),
    "pretty": pretty(A) + pretty(B, "\t"),
    "pretty without indents": pretty(A, 0) + pretty(B, 0),
    "wrapped by hand": line(A).replace(' "log"', '\n "log"') + line(B),
    "list": line([A, B]),
    "pretty list": pretty([A, B]),
    "list without indents": pretty([A, B], 0),
    "list of lines": f"[\n{line(A).strip()},\n{line(B)}]\n",
    "two lists": line([A]) + pretty([B]),
    "joined files": line(A) + "\ufeff" + line(B),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_is_read_in_every_encoding_with_every_line_end(text):
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        for mark in ("", "\ufeff"):
            for end in ("\n", "\r\n", "\r"):
                assert read((mark + text).replace("\n", end).encode(encoding)) == [A, B]


def test_a_name_in_an_old_code_page_does_not_cost_the_game():
    [found] = read(line(A).encode("cp1251"))
    assert found["log"] == A["log"]


@pytest.mark.parametrize("text", ["", "\n", "\ufeff", " \r\n\r\n"])
def test_an_empty_file_has_no_records(text):
    assert read(text) == []


def test_a_line_cut_short_anywhere_costs_only_itself():
    for cut in range(1, len(line(B)) - 1):
        first, fault, last = read(line(A) + line(B)[:cut] + "\n" + line(C))
        assert (first, last) == (A, C)
        assert "line 2" in fault


@pytest.mark.parametrize("write", [line, pretty])
def test_a_record_with_any_one_character_missing_costs_only_itself(write):
    text = write(B)
    for at in range(1, len(text) - 1):
        first, _, last = read(write(A) + text[:at] + text[at + 1 :] + write(C))
        assert (first, last) == (A, C)


def test_a_pretty_record_cut_short_costs_only_itself():
    lines = pretty(B).splitlines(keepends=True)
    for kept in range(2, len(lines)):
        fault, last = read("".join(lines[:kept]) + pretty(C))
        assert "cut short" in fault
        assert last == C


@pytest.mark.parametrize("write", [line, pretty])
def test_a_broken_member_of_a_list_costs_only_itself(write):
    first, fault, last = read(write([A, B, C]).replace('"b"', "b"))
    assert (first, last) == (A, C)
    assert "expecting value" in fault


def test_an_open_quote_in_a_list_is_not_blamed_on_the_next_member():
    fault, last = read(f'[{{"format": 1, "game": "pea, {line(C).strip()}]')
    assert "cut short" in fault
    assert last == C


def test_an_open_quote_in_a_pretty_record_is_given_its_line():
    [fault] = read(pretty(A).replace('"pearls"', '"pearls'))
    assert "on line 3" in fault


def test_a_list_that_never_ends_is_reported():
    assert read(pretty([A, B])[:-2]) == [A, B, "the list on line 1 never ends"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello, world", "line 2 is not a record: 'hello, world'"),
        ("[INFO] started", "line 2 is not a record"),
        ("}", "line 2 is not a record"),
        ("[]", "line 2 is not a record: '[]'"),
        ("[1, 2, 3]", "line 2 is not a record: '[1, 2, 3]'"),
        ("  {'format': 1}", "is not JSON: expecting property name"),
        ('{"format": 1} oops', "stray text 'oops'"),
        ('{"players": ' + "9" * 5000 + "}", "over 100 digits"),
        ("[" * 100_000, "line 2 is not a record"),
        ('{"a":' + "[" * 64 + "]" * 64 + "}", "nested over 64 levels"),
        ('{"a":' * 100_000, "nested over 64 levels"),
        ('{"a": "' + "x" * 2_000_000 + '"}', "over 2,000,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_gets_one_fault_that_names_its_cause(text, cause):
    first, fault, last = read(line(A) + text + "\n" + line(C))
    assert (first, last) == (A, C)
    assert cause in fault and "line 2" in fault


def test_a_bad_first_line_is_quoted_whole():
    assert read("hello, world\n" + line(A)) == ["line 1 is not a record: 'hello, world'", A]


def test_the_size_limit_is_for_each_record_and_not_for_the_file(monkeypatch):
    monkeypatch.setattr(decoding, "MAX_RECORD", 1000)
    assert read(line([A] * 50) + pretty([B] * 50)) == [A] * 50 + [B] * 50
    for indent in (0, 2):
        fault, last = read(pretty({"log": [0] * 1000}, indent) + pretty(C))
        assert (fault, last) == ("the record on line 1 has over 1,000 characters", C)


@pytest.mark.parametrize("piece", [1, 7, 100])
def test_it_makes_no_difference_in_what_pieces_the_text_arrives(monkeypatch, piece):
    broken = [write(B).replace('"b"', "b") for write in (line, pretty)] + [
        "hello\n",
        line(B)[:30] + "\n",
    ]
    texts = [*LAYOUTS.values(), *(pretty(A) + each + line(C) for each in broken)]

    def records(text):
        return [each if isinstance(each, dict) else "refused" for each in read(text)]

    whole = list(map(records, texts))
    monkeypatch.setattr(files, "PIECE", piece)
    assert list(map(records, texts)) == whole


def test_an_overlong_line_is_refused_and_the_next_is_read(monkeypatch):
    monkeypatch.setattr(decoding, "MAX_RECORD", 1000)
    monkeypatch.setattr(files, "PIECE", 500)
    fault, last = read(line({"notes": [A] * 50}) + line(C))
    assert "line 1 has over 1,000 characters" in fault
    assert last == C


def test_broken_lines_in_a_row_get_a_fault_each():
    *faults, last = read("one\ntwo\n" + line(B)[:30] + "\n" + line(B)[:40] + "\n" + line(C))
    assert [f"line {number}" in fault for number, fault in enumerate(faults, 1)] == [True] * 4
    assert last == C


class OpenPipe(io.RawIOBase):
    """Gives a byte at a time, and fails where a real pipe would keep its reader waiting."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        count = self.data.readinto(memoryview(buffer)[:1])
        assert count, "the reader waits for more"
        return count


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [line(A), pretty(A), "x\n", '{"format": 1\n', '{"game": "pe\n'])
def test_a_record_or_its_fault_is_given_without_waiting_for_more(text, encoding):
    found = next(read_stream(io.BufferedReader(OpenPipe(text.encode(encoding)))))
    assert found.data == A or "line 1" in found.fault


def test_a_database_or_an_archive_gets_one_line_and_not_a_refusal_for_each_of_its_own(operator):
    with closing(sqlite3.connect("games.db")) as database:
        database.execute("CREATE TABLE games (id)")
    assert "`igroteka export`" in operator.refused("replay", "games.db")

    Path("games.gz").write_bytes(gzip.compress(line(A).encode()))
    with zipfile.ZipFile("games.zip", "w") as archive:
        archive.writestr("games.jsonl", line(A))
    for name in ("games.gz", "games.zip"):
        assert "unpack it" in operator.refused("advise", name, "--level", "easy")
